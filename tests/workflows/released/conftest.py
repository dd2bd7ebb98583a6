import pytest

from nordlicht import Nordlicht
from tests.workflows.released.installation import Installation


@pytest.fixture(params=["sqlite", "cosmos"])
def old(request, tmp_path, clock):
    """An installation of format 1, a day after its last use, that nothing has opened since."""
    cosmos = request.getfixturevalue("cosmos") if request.param == "cosmos" else None
    installation = Installation.restore("format-1", tmp_path, clock, cosmos)
    clock.advance(days=1)
    return installation


@pytest.fixture
async def app(old, clock):
    async with Nordlicht(old.settings, clock=clock) as opened:
        yield opened
