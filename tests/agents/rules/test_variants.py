"""Each variant is searched, priced, written and checked in the same pass."""

from tests.agents.requests import planned, tour

ONE_TOWN = {"stationen": None, "ziel": "Dresden"}


async def test_each_variant_has_its_own_house_means_price_and_text():
    variants = [{"name": "Lübeck", "ziel": "Lübeck"}, {"name": "Selbst", "verkehrsmittel": "eigen"}]
    run = await planned(request=tour(**ONE_TOWN, varianten=variants))
    drafts = (run.entwurf, *run.varianten)
    assert [(one.unterkunft.name, one.transport.verkehrsmittel) for one in drafts] == [
        ("Haus Elbblick", "bus"),
        ("Haus Trave", "bus"),
        ("Haus Elbblick", "eigen"),
    ]
    assert len({one.kalkulation.gesamtpreis for one in drafts}) == 3
    assert "Lübeck" in run.varianten[0].text.titel
    assert not any(befund.blockiert for befund in run.entwurf.befunde)


async def test_a_variant_without_an_offer_blocks_the_draft_and_says_why():
    run = await planned(request=tour(**ONE_TOWN, varianten=[{"name": "Prag", "ziel": "Prag"}]))
    (finding,) = (befund for befund in run.entwurf.befunde if befund.blockiert)
    assert (finding.variante, run.varianten) == ("Prag", ())
    assert "no lodging for Prague" in finding.text.en
