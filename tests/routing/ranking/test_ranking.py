import pytest

from routing import Caller, Embedder, LexicalEncoder, Router, UnsupportedConstraint
from tests.routing.fakes import EU_ONLY, TSV, RecordingEncoder, agent

TEAM = [
    agent("hotels", "finds lodging", examples=["book a hotel room", "a cheaper hostel"]),
    agent("trains", "plans rail travel", examples=["book a train ticket", "a later train"]),
]
INTENT = {"intent": "a cheaper hotel for Frau Müller"}


async def test_agents_with_the_same_texts_do_not_split_their_score():
    twins = [TEAM[0].model_copy(update={"id": f"twin-{number:02}"}) for number in range(30)]
    twins[-1] = twins[-1].model_copy(update={"languages": ("en",)})
    request = {"intent": "book a hotel room", "preferences": {"language": "en"}}
    decision = await Router([*twins, TEAM[1]], LexicalEncoder()).route(request, TSV)
    assert decision.target == "twin-29"
    assert min(decision.explanation["scores"].values()) == decision.score > 0.9


async def test_ineligible_agents_do_not_crowd_out_the_eligible():
    asleep = [agent(f"asleep-{n}", INTENT["intent"], status="inactive") for n in range(20)]
    others = [agent(f"other-{n}", f"waters plant {'x' * n}") for n in range(20)]
    decision = await Router(asleep + others + TEAM, LexicalEncoder()).route(INTENT, TSV)
    assert decision.target == "hotels"


async def test_a_counter_example_is_refused_although_it_resembles_an_example():
    request = {"intent": "cancel a hotel room"}
    wary = TEAM[0].model_copy(update={"counter_examples": (request["intent"],)})
    assert (await Router(TEAM, LexicalEncoder()).route(request, TSV)).target == "hotels"
    router = Router([wary], LexicalEncoder())
    assert (await router.route(request, TSV)).code == "no_semantic_match"
    assert (await router.route({"intent": "book a hotel"}, TSV)).target == "hotels"


@pytest.mark.parametrize(
    "intent", ["RÜCKFAHRT UM 18 UHR", "Rueckfahrt um 20 Uhr", "Ru\u0308ckfahrt um 17 Uhr"]
)
async def test_case_umlauts_and_digits_do_not_change_the_spelling(intent):
    router = Router([agent("a", "Rückfahrt um 16 Uhr")], LexicalEncoder())
    assert (await router.route({"intent": intent}, TSV)).score == 1


async def test_an_invisible_agents_texts_are_not_encoded():
    encoder = RecordingEncoder()
    await Router([*TEAM, agent("x", "secret", visible_to=["chor"])], encoder).route(INTENT, TSV)
    assert set(encoder.seen) == {INTENT["intent"], *TEAM[0].texts, *TEAM[1].texts}


@pytest.mark.parametrize("location", ["US", None])
@pytest.mark.parametrize(("caller", "constraints"), [(EU_ONLY, {}), (TSV, {"data_location": "EU"})])
async def test_no_text_reaches_an_encoder_outside_the_location(location, caller, constraints):
    encoder = RecordingEncoder(location)
    router = Router([each.model_copy(update={"data_location": "DE"}) for each in TEAM], encoder)
    await router.route({"intent": "a train"}, Caller(id="chor"))
    encoder.seen.clear()

    answer = (await router.route(INTENT | {"constraints": constraints}, caller)).as_json()

    assert (answer["target"], encoder.seen) == ("hotels", [])
    assert "required data location" in answer["notice"]


async def test_ranking_is_lexical_and_says_so_while_the_encoder_is_down():
    encoder = RecordingEncoder()
    router = Router(TEAM, encoder)
    encoder.down = True
    decision = await router.route(INTENT, TSV)
    assert (decision.target, decision.explanation["encoder"]) == ("hotels", "lexical")
    assert "it is down" in decision.as_json()["notice"]
    encoder.down = False
    assert "notice" not in (await router.route(INTENT, TSV)).as_json()


async def encoded_with(cache, team=TEAM, name="recording"):
    encoder = RecordingEncoder(name=name)
    decision = await Router(team, encoder, cache=cache).route(INTENT, TSV)
    return decision.score, encoder.seen[1:]


async def test_only_new_wording_or_a_new_encoder_is_encoded_again(tmp_path):
    score, _ = await encoded_with(tmp_path)
    assert await encoded_with(tmp_path) == (score, [])
    assert (await encoded_with(tmp_path, [TEAM[0], agent("trains", "new")]))[1] == ["new"]
    assert len((await encoded_with(tmp_path, name="other"))[1]) == 6


async def test_the_cache_holds_nothing_of_an_intent(tmp_path):
    kept = []
    for number, intent in enumerate(["a hotel for Frau Müller", "a train for Herr Schulz"]):
        folder = tmp_path / str(number)
        await Router(TEAM, RecordingEncoder(), cache=folder).route({"intent": intent}, TSV)
        kept.append({path.name: path.read_bytes() for path in folder.iterdir()})
    assert kept[0] == kept[1] != {}


async def test_a_damaged_or_unwritable_cache_changes_no_decision(tmp_path):
    expected = await encoded_with(tmp_path)
    for path in tmp_path.iterdir():
        path.write_bytes(b"short")
    assert await encoded_with(tmp_path) == expected
    assert await encoded_with(path / "below-a-file") == expected


async def test_similarity_obeys_the_same_policy():
    encoder, texts = RecordingEncoder("US"), ["Hotel mit Sauna", "Bahn statt Bus"]
    found = await Embedder(encoder).similarity("lieber Bahn", texts, EU_ONLY.policy)
    assert found.scores[1] > found.scores[0]
    assert (found.encoder, encoder.seen) == ("lexical", [])
    assert (await Embedder(encoder).similarity("lieber Bahn", texts)).encoder == "recording"
    with pytest.raises(UnsupportedConstraint):
        await Embedder(encoder).embed(texts, {"data_location": "nearby"})
