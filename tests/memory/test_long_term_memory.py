import pytest

from memory.long_term.index import Index, Vectors
from memory.long_term.preferences import forget
from memory.mandant import Mandant
from memory.stores.records import Conflict
from memory.team.entries import Write, entries
from tests.memory.team import preference, remember, said, staged, write


class Meanings:
    """An encoder that knows two meanings."""

    def __init__(self, name="two"):
        self.name, self.seen = name, []

    async def __call__(self, texts):
        self.seen += texts
        rail = ["Bahn" in text or "Zug" in text for text in texts]
        return Vectors(self.name, [[float(r), float(not r)] for r in rail])


async def words(mandant):
    return sorted(entry.inhalt["wortlaut"] for entry in await entries(mandant, "vorlieben"))


async def test_after_a_contradiction_exactly_the_newer_preference_remains(tsv):
    await remember(tsv, "Bahn statt Bus")
    await remember(tsv, "mit Sauna", "merkmal")
    await remember(tsv, "Bus statt Bahn")
    assert await words(tsv) == ["Bus statt Bahn", "mit Sauna"]


async def test_all_that_was_said_on_a_topic_is_replaced_together(tsv):
    both = [preference("nie Bus"), preference("nie Flug")]
    await write(tsv, "planer", both, await said(tsv, "nie Bus, nie Flug"))
    assert await words(tsv) == ["nie Bus", "nie Flug"]
    await remember(tsv, "immer Flug")
    assert await words(tsv) == ["immer Flug"]


async def test_of_two_simultaneous_statements_on_a_topic_one_has_to_look_again(tsv):
    slower = await staged(tsv, "planer", [preference("Bus")], await said(tsv, "Bus"))
    await remember(tsv, "Bahn")
    with pytest.raises(Conflict):
        await tsv.commit(slower)
    assert await words(tsv) == ["Bahn"]


async def test_an_old_statement_that_is_worked_off_late_replaces_nothing_newer(tsv, clock):
    old = await said(tsv, "Bus")
    clock.advance(days=1)
    await remember(tsv, "Bahn")
    await write(tsv, "planer", [preference("Bus")], old)
    assert await words(tsv) == ["Bahn"]


async def test_the_index_finds_by_meaning_within_one_customer_and_only_preferences(
    tsv, store, clock
):
    await remember(await Mandant.find_or_create(store, clock, "tsv-2"), "nur Bahn")
    await remember(tsv, "mit Sauna", "merkmal")
    await remember(tsv, "lieber Bahn")
    await write(tsv, "transport", [Write("notiz", {"wortlaut": "Zug fällt aus"})])
    found = await Index(tsv, Meanings()).search("Zugreise")
    assert [(e.inhalt["wortlaut"], score) for e, score in found.hits] == [
        ("lieber Bahn", 1),
        ("mit Sauna", 0),
    ]


async def test_vectors_are_kept_per_encoder_and_can_be_rebuilt(tsv):
    await remember(tsv, "lieber Bahn")
    first, second = Meanings(), Meanings("other")
    for encoder in (first, first, second):
        await Index(tsv, encoder).search("Zug")
    assert (first.seen, second.seen) == (["Zug", "lieber Bahn", "Zug"], ["Zug", "lieber Bahn"])
    assert await Index(tsv, first).rebuild() == 1
    assert [record.body["encoder"] for record in await tsv.select("gedaechtnis")] == ["two"]


async def test_a_forgotten_or_replaced_preference_leaves_no_vector(tsv):
    await remember(tsv, "lieber Bahn")
    await remember(tsv, "mit Sauna", "merkmal")
    sauna = (await Index(tsv, Meanings()).search("Wellness")).hits[0][0]
    await remember(tsv, "lieber Bus")
    assert await forget(tsv, sauna.id)
    assert not await forget(tsv, sauna.id)
    assert await tsv.select("gedaechtnis") == []


async def test_a_preference_forgotten_during_a_search_gets_no_vector(tsv):
    await remember(tsv, "lieber Bahn")
    (entry,) = await entries(tsv)

    async def slow(texts):
        if texts == ["lieber Bahn"]:
            await forget(tsv, entry.id)
        return await Meanings()(texts)

    await Index(tsv, slow).search("Zug")
    assert await tsv.select("gedaechtnis") == []
