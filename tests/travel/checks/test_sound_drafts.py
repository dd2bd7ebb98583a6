from decimal import Decimal

import pytest

from tests.travel import trips
from tests.travel.checks.drafts import blocking, changed, draft_of, sound
from tests.travel.checks.random_trips import DIRECTIVES, PRICING, SAMPLE, random_order
from travel.checks import check, check_at_approval
from travel.model.directives import Vorgaben, Zusatzposten
from travel.model.draft import Auswahl, Entwurf
from travel.prose import write


async def test_only_musts_that_the_data_leaves_open_block_a_sound_draft():
    kinds = set()
    for seed in range(40):
        auftrag = random_order(seed)
        auswahl = await trips.plan(auftrag, SAMPLE)
        if not isinstance(auswahl, Auswahl):
            continue
        text = write(auftrag, auswahl)
        musts = (one for one in auswahl.abgleich if one.anforderung.muss)
        unconfirmed = {one.anforderung.kennung for one in musts if one.stand == "offen"}
        if auswahl.transport.bus is None:
            unconfirmed |= {f"zustieg:{stop}" for stop in auftrag.vorgaben.zustiege}
        found = [befund for befund in check(auftrag, auswahl, text) if befund.blockiert]
        assert {befund.kennung for befund in found} == unconfirmed, (seed, found)
        entwurf = Entwurf(**dict(auswahl), auftrag=auftrag, text=text)
        stored = Entwurf.model_validate_json(entwurf.model_dump_json())
        katalog = await SAMPLE.rates.extract(auftrag.start, auftrag.ziel)
        assert not any(b.blockiert for b in check_at_approval(stored, katalog, auftrag.heute)), seed
        kinds.add(auswahl.transport.verkehrsmittel if auftrag.naechte else "day")
    assert kinds >= {"bahn", "bus", "eigen", "day"}


def test_a_rebate_on_a_trip_abroad_leaves_the_whole_margin_free_of_tax():
    rebate = Vorgaben(zusatzposten=(Zusatzposten(text="Rabatt", preis=Decimal(-500)),))
    rates = trips.katalog(haeuser=(trips.haus(ort=trips.TUNIS),))
    entwurf = draft_of(trips.anfrage(nach=trips.TUNIS), rebate, rates)
    assert (entwurf.kalkulation.umsatzsteuer, blocking(entwurf)) == (0, [])


def test_the_random_trips_use_every_directive():
    used = {*DIRECTIVES, *(key for pricing in PRICING for key in pricing), "angebote"}
    assert set(Vorgaben.model_fields) - used == {"klaerungen"}


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("own", "Noch ist nichts reserviert. Die Zimmer werden nach Ihrer Zusage gebucht."),
        ("own", "Ihre 42 Sängerinnen erwartet ein Haus mit Sauna, ganz in Ruhe und nach Maß."),
        ("own", "Vier Tage, drei Nächte: Im Hotel Ihrer Wahl vergeht die Zeit wie im Flug."),
        ("english", "No rooms are reserved yet. Once you have booked, we will be in touch."),
        ("english", "Your head coach will enjoy the 3 nights in Dresden, at €236 per person."),
    ],
)
def test_other_true_words_pass(name, words):
    assert blocking(changed(sound(name), "text.schluss", words)) == []
