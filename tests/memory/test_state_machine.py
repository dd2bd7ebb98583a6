"""Random histories over several customers, checked against a model that is a plain dict."""

import asyncio
from datetime import UTC, datetime, timedelta
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from memory.clock import FixedClock
from memory.erasure import erase
from memory.long_term.preferences import forget
from memory.mandant import Mandant
from memory.rights import Denied
from memory.stores.in_memory import InMemoryStore
from memory.stores.sqlite.store import SqliteStore
from memory.team.entries import Write, entries
from tests.memory.team import ROLES, said, shown, write
from tests.memory.test_rights import ALLOWED

NAMES = ("tsv", "tsv_", "tsv1")
names = st.sampled_from(NAMES)
origins = st.sets(
    st.sampled_from(["reiseplanerin", "kundenmail", "anhang", "werkzeug", "agent"]), max_size=2
)
anyone = st.tuples(
    st.sampled_from(ROLES), st.sampled_from(["anfrage", "entwurfstand", "notiz", "vorlieben"])
)


class Team(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.runner, self.folder = asyncio.Runner(), TemporaryDirectory()
        self.clock = FixedClock(datetime(2027, 1, 1, tzinfo=UTC))
        self.store = self.open_store()
        self.expected = {name: {} for name in NAMES}
        self.serial = count()

    def open_store(self):
        return InMemoryStore(self.clock)

    def teardown(self):
        self.runner.run(self.store.close())
        self.runner.close()
        self.folder.cleanup()

    def mandant(self, name):
        return self.runner.run(Mandant.find_or_create(self.store, self.clock, name))

    @rule(
        name=names,
        who=st.one_of(st.sampled_from(sorted(ALLOWED)), anyone),
        quellen=origins,
        spoken=st.booleans(),
        slot=st.sampled_from(["r1", "r2"]),
    )
    def write(self, name, who, quellen, spoken, slot):
        (role, art), mandant, words = who, self.mandant(name), f"{name} {next(self.serial)}"
        inputs = self.runner.run(shown(mandant, *quellen, lauf=slot))
        if spoken:
            inputs |= self.runner.run(said(mandant, words, lauf=slot))
        seen = quellen | ({"reiseplanerin"} if spoken else set())
        allowed = who in ALLOWED and {
            "vorlieben": spoken and seen == {"reiseplanerin"},
            "anfrage": bool(seen) and not seen & {"werkzeug", "agent"},
        }.get(art, True)
        try:
            self.runner.run(
                write(mandant, role, [Write(art, {"wortlaut": words}, slot)], inputs, lauf=slot)
            )
        except Denied:
            assert not allowed
        else:
            assert allowed
            end = self.clock() + timedelta(days=30) if art == "notiz" else None
            self.expected[name][art, role, slot] = (words, end, seen)

    @rule(days=st.sampled_from([1, 15, 29, 30, 400]), purge=st.booleans())
    def wait(self, days, purge):
        self.clock.advance(days=days)
        if purge:
            self.runner.run(self.store.purge())

    @rule(name=names, asking=names)
    def forget(self, name, asking):
        for entry in self.runner.run(entries(self.mandant(name), "vorlieben"))[:1]:
            assert self.runner.run(forget(self.mandant(asking), entry.id)) == (name == asking)
            if name == asking:
                del self.expected[name]["vorlieben", "planer", entry.herkunft.lauf]

    @rule(name=names)
    def erase(self, name):
        assert self.runner.run(erase(self.store, name)).remaining == 0
        self.expected[name] = {}

    @invariant()
    def each_customer_has_exactly_what_the_model_has(self):
        for name, expected in self.expected.items():
            found = self.runner.run(entries(self.mandant(name)))
            alive = {k: v for k, v in expected.items() if v[1] is None or v[1] > self.clock()}
            assert len(found) == len(alive)
            for entry in found:
                words, end, seen = alive[entry.art, entry.autor, entry.herkunft.lauf]
                assert (entry.mandantId, entry.inhalt["wortlaut"], entry.laeuft_ab) == (
                    name,
                    words,
                    end,
                )
                assert seen <= set(entry.herkunft.quellen)


class TeamOnSqlite(Team):
    def open_store(self):
        return SqliteStore(Path(self.folder.name) / "nordlicht.db", self.clock)


TestInMemory = Team.TestCase
TestInMemory.settings = settings(max_examples=40, stateful_step_count=30)
TestOnSqlite = TeamOnSqlite.TestCase
TestOnSqlite.settings = settings(max_examples=8, stateful_step_count=30)
