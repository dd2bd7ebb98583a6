"""What the planner reads about the variants that were not chosen."""

from tests.travel.trips import anfrage, bus, haus, katalog, muss, trip, wunsch
from travel.model.directives import Vorgaben

HOUSES = katalog(
    haeuser=(haus("Hotel Post", preis=60, merkmale=("sauna", "tagungsraum")), haus("Herberge"))
)
ASKING = anfrage(anforderungen=(muss("merkmal", "tagungsraum"), wunsch("merkmal", "sauna")))
GIVEN_UP = "leaves the must “meeting room” unconfirmed and passes over the wish “sauna”"


async def test_a_cheaper_variant_is_named_with_all_that_it_gives_up():
    _, chosen = await trip(ASKING, HOUSES)
    change = "Herberge instead of Hotel Post"
    assert chosen.alternativen[0].unterschied.en == f"{change}: €43.00 a person less; {GIVEN_UP}"
    assert chosen.begruendung[0].en == f"A cheaper variant ({change}: €230.00 a person) {GIVEN_UP}."


async def test_an_alternative_names_what_it_gains_and_a_must_that_stays_open():
    rates = katalog(
        haeuser=(haus("Nord", merkmale=("sauna",)), haus("Süd", preis=60, merkmale=("wlan",)))
    )
    asked = (muss("merkmal", "tagungsraum"), wunsch("merkmal", "sauna"), wunsch("merkmal", "wlan"))
    _, chosen = await trip(anfrage(anforderungen=asked), rates)
    assert chosen.alternativen[0].unterschied.de.endswith(
        "mehr; lässt die Bedingung „Tagungsraum“ unbestätigt, übergeht den Wunsch „Sauna“ "
        "und erfüllt den Wunsch „WLAN“"
    )


async def test_under_a_target_price_an_alternative_differs_in_cost():
    _, chosen = await trip(rates=HOUSES, vorgaben=Vorgaben(zielpreis=300))
    assert chosen.alternativen[0].unterschied.en.endswith("a person, €1,512.00 more in cost")


async def test_a_coach_that_would_not_stay_is_named_as_the_difference():
    request = anfrage(verkehrsmittel="bus", anforderungen=(wunsch("programm", "ausflug"),))
    _, chosen = await trip(request, katalog(busse=(bus(tagessatz=1500),)))
    assert "(Fuldatal Reisen with two transfers instead of" in chosen.begruendung[0].en
