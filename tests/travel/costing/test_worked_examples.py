from decimal import Decimal

from tests.travel.trips import TUNIS, anfrage, eingeholt, katalog, trip
from travel.model.directives import Vorgaben


async def test_own_transport_over_a_change_of_season():
    _, chosen = await trip()
    assert (
        chosen.kalkulation.model_dump(mode="json").items()
        >= {
            "einkauf": "8575.00",
            "preis_pro_person": "236.00",
            "ez_zuschlag": "54.00",
            "gesamtpreis": "10128.00",
            "marge": "1553.00",
            "umsatzsteuer": "247.96",
        }.items()
    )


async def test_the_margin_tax_of_ustae_25_3():
    request = anfrage(personen=40, verkehrsmittel="bahn", einzelzimmer=0)
    quotes = (
        eingeholt(request, "transport", 3200, je="gruppe"),
        eingeholt(request, "unterkunft", 12000, je="gruppe", verpflegung="halbpension"),
    )
    empty = katalog(haeuser=(), bahntarife=())
    _, chosen = await trip(request, empty, Vorgaben(zielpreis=440, angebote=quotes))
    sums = chosen.kalkulation
    a_person = [
        round(x / 40, 2) for x in (sums.marge, sums.umsatzsteuer, sums.marge - sums.umsatzsteuer)
    ]
    assert a_person == [Decimal("60.00"), Decimal("9.58"), Decimal("50.42")]


async def test_the_margin_is_tax_free_as_far_as_the_cost_is_outside_the_eu():
    request = anfrage(nach=TUNIS, personen=80, verkehrsmittel="flug", einzelzimmer=0)
    quotes = (
        eingeholt(request, "transport", 20000, je="gruppe", ausserhalb_eu=40),
        eingeholt(request, "unterkunft", 60000, je="gruppe", verpflegung="halbpension"),
    )
    _, chosen = await trip(request, katalog(haeuser=()), Vorgaben(zielpreis=1100, angebote=quotes))
    sums = chosen.kalkulation
    assert (sums.marge, sums.marge_steuerfrei, sums.umsatzsteuer) == (8000, 6800, Decimal("191.60"))
    assert sums.marge - sums.marge_steuerfrei - sums.umsatzsteuer == Decimal("1008.40")
