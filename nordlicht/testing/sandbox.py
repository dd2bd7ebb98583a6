"""The application, cut off from the developer's data, settings and accounts."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from agents.own.agent import OwnAgent
from agents.rules.members import installed_members
from memory.clock import Clock, FixedClock
from memory.stores.in_memory import InMemoryStore
from memory.stores.records import Store
from nordlicht.application.app import Nordlicht
from nordlicht.settings.sections import EncoderSettings, ReaderSettings, Settings
from nordlicht.testing.scripted import ScriptedModel

START = datetime(2026, 12, 15, 9, tzinfo=UTC)


@asynccontextmanager
async def sandbox(
    model: ScriptedModel | None = None,
    *,
    agents: Sequence[OwnAgent] = (),
    clock: Clock | None = None,
    store: Store | None = None,
) -> AsyncIterator[Nordlicht]:
    """On leaving, verifies that the model's script was followed to its end."""
    model = model or ScriptedModel(roles=())
    clock = clock or FixedClock(START)
    with TemporaryDirectory() as home:
        # Constructed, because validating would also read the NORDLICHT_ variables.
        settings = Settings.model_construct(
            home=Path(home),
            encoder=EncoderSettings(kind="lexical"),
            reader=ReaderSettings(kind="plain"),
        )
        members = [*installed_members(), *model.members()]
        store = store or InMemoryStore(clock)
        try:
            async with Nordlicht(
                settings, agents=agents, store=store, clock=clock, members=members
            ) as app:
                yield app
        finally:
            model.raise_if_strayed()  # It is the cause of whatever else went wrong.
    model.verify()
