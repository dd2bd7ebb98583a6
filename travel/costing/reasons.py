"""For the planner: why this variant, and what to know about its price."""

from collections.abc import Iterator, Sequence

from travel.costing.choice import Combination, Field, budget_basis
from travel.costing.contrast import contrast, lost, shortfalls
from travel.costing.price import budget
from travel.messages import Text, say, series
from travel.model.labels import VERKEHRSMITTEL
from travel.model.options import TransportSuche
from travel.model.request import Anforderung
from travel.places import in_eu
from travel.purchase.heads import lodged_drivers
from travel.search.suppliers import lapsed_quotes, meant, quotes


def reasons(field: Field, searches: Sequence[TransportSuche]) -> Iterator[Text]:
    chosen = field.admissible[0]
    yield from _why_it_won(chosen, field)
    for search in searches:
        for obstacle in search.hindernisse:
            means = VERKEHRSMITTEL[search.verkehrsmittel]
            yield say("Not by {means}: {why}", means=means, why=obstacle.text)
    yield from _directives(chosen)
    yield from _gaps_in_the_price(chosen)


def _why_it_won(chosen: Combination, field: Field) -> Iterator[Text]:
    auftrag = chosen.bundle.auftrag
    cheaper = sorted(
        (one for one in field.admissible if one.expense < chosen.expense),
        key=lambda one: -one.expense,
    )
    if not cheaper:
        yield say("No other variant that meets every must is cheaper.")
    # Each demand that costs money is explained once, by the cheapest variant nearest to the choice.
    explained: set[Anforderung] = set()
    for other in sorted(cheaper, key=lambda one: (one.rank, one.expense)):
        given_up = lost(other, chosen)
        if not explained.issuperset(given_up):
            explained.update(given_up)
            yield say(
                "A cheaper variant ({what}: {price} a person) {why}.",
                what=contrast(other, chosen),
                price=other.price.per_person,
                why=series(shortfalls(given_up)),
            )
    if field.possible[0].rank < chosen.rank:
        better = field.possible[0]
        yield say(
            "Another variant ({what}: {price} a person) meets more of the request, but "
            "does not fit the price limit.",
            what=contrast(better, chosen),
            price=better.price.per_person,
        )
    if chosen.price.over_budget and (limit := budget(auftrag)) is not None:
        yield say(
            "At {price} the trip is above the rough budget of {limit} {basis}.",
            price=chosen.price.against_budget,
            limit=limit,
            basis=budget_basis(auftrag),
        )


def _directives(chosen: Combination) -> Iterator[Text]:
    auftrag, transport = chosen.bundle.auftrag, chosen.bundle.transport
    vorgaben = auftrag.vorgaben
    if vorgaben.haus and chosen.house:
        yield say("{name} was named by the planner.", name=chosen.house)
    if vorgaben.befoerderer and not meant([vorgaben.befoerderer], [transport.name]):
        yield say(
            "The carrier that was named, “{name}”, is not available for this trip.",
            name=vorgaben.befoerderer,
        )
    for art in ("unterkunft", "transport", "programm"):
        yield from lapsed_quotes(auftrag, art)
    for quote in quotes(auftrag, "unterkunft") + quotes(auftrag, "transport"):
        if quote.anbieter not in (chosen.house, transport.name):
            yield say("The quote from {name} was considered and not chosen.", name=quote.anbieter)
    if vorgaben.zweiter_fahrer and not transport.bus:
        yield say("A second driver applies only to a coach from the catalogue.")


def _gaps_in_the_price(chosen: Combination) -> Iterator[Text]:
    bundle, auftrag = chosen.bundle, chosen.bundle.auftrag
    quote = bundle.unterkunft.angebot if bundle.unterkunft else None
    if lodged_drivers(auftrag, bundle.transport, auftrag.personen):
        if any(s.saison.aufpreis_hp is None and s.saison.aufpreis_vp is None for s in bundle.stay):
            yield say("The house offers no half board, so the drivers' dinner is not priced.")
        if quote and quote.je == "gruppe":
            yield say("The group price for the lodging has to include the drivers' rooms.")
    carried = bundle.transport.angebot
    if carried and carried.verkehrsmittel is None and auftrag.anfrage.verkehrsmittel is None:
        yield say(
            "The quote from {name} names no means of transport; assumed: {means}.",
            name=carried.anbieter,
            means=VERKEHRSMITTEL[bundle.transport.verkehrsmittel],
        )
    crosses = in_eu(auftrag.start) != in_eu(auftrag.ziel)
    is_stated = carried is not None and carried.ausserhalb_eu is not None
    if crosses and not is_stated and bundle.transport.verkehrsmittel != "eigen":
        yield say(
            "The journey is taxed as wholly inside the EU, since its share outside is not known."
        )
