import pytest

from nordlicht.testing import sandbox


@pytest.fixture
async def app():
    async with sandbox() as app:
        yield app
