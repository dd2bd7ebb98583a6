"""The search for one means of transport."""

from collections import defaultdict
from collections.abc import Iterable

from travel.briefing.auftrag import quoted_means
from travel.messages import say
from travel.model.brief import Auftrag
from travel.model.labels import VERKEHRSMITTEL, counted
from travel.model.options import Hindernis, Transport, TransportSuche
from travel.model.request import Anforderung
from travel.model.sources import Sources
from travel.model.values import Verkehrsmittel
from travel.places import Ort
from travel.purchase.lines import kept, total
from travel.purchase.transport import transport_lines
from travel.search.coach import by_coach
from travel.search.houses import unmet
from travel.search.rail import by_rail
from travel.search.suppliers import lapsed_quotes, meant, quotes, vouched_for
from travel.search.verdicts import Fact, broken, concern, judge, rank

_ISLAND_STATES = frozenset({"IE", "IS", "MT", "CY"})


async def find_transport(
    auftrag: Auftrag, verkehrsmittel: Verkehrsmittel, sources: Sources
) -> TransportSuche:
    found = await _from_catalogue(auftrag, verkehrsmittel, sources)
    found += [
        Transport(verkehrsmittel=verkehrsmittel, name=quote.anbieter, angebot=quote)
        for quote in quotes(auftrag, "transport")
        if quoted_means(quote, auftrag.anfrage) == verkehrsmittel
    ]
    obstacles = [one for one in found if isinstance(one, Hindernis)]
    possible = [one for one in found if isinstance(one, Transport)]
    excluded = meant(auftrag.vorgaben.ohne_befoerderer, (one.name for one in possible))
    options = []
    for option in possible:
        option = _judged(auftrag, option)
        if option.name in excluded:
            text = say("{name} has been excluded.", name=option.name)
            obstacles.append(Hindernis(kennung="befoerderer", text=text))
        elif misses := broken(option.abgleich):
            obstacles += [unmet(option.name, miss) for miss in misses]
        else:
            options.append(option)
    if options:
        return TransportSuche(verkehrsmittel=verkehrsmittel, optionen=_cheapest(auftrag, options))
    obstacles += [Hindernis(kennung="angebot", text=t) for t in lapsed_quotes(auftrag, "transport")]
    one_of_each = {obstacle.kennung: obstacle for obstacle in reversed(obstacles)}
    return TransportSuche(
        verkehrsmittel=verkehrsmittel, hindernisse=tuple(reversed(one_of_each.values()))
    )


async def _from_catalogue(
    auftrag: Auftrag, means: Verkehrsmittel, sources: Sources
) -> list[Transport | Hindernis]:
    if means == "eigen":
        return [Transport(verkehrsmittel=means, name=VERKEHRSMITTEL[means].de)]
    if means == "flug":
        text = say("Flights are not in the catalogue; they need a supplier's quote.")
        return [Hindernis(kennung="katalog", text=text)]
    if _is_overseas(auftrag.start, auftrag.ziel):
        text = say(
            "The catalogue has no crossing to {ziel}; it needs a supplier's quote.",
            ziel=auftrag.ziel,
        )
        return [Hindernis(kennung="katalog", text=text)]
    katalog = await sources.rates.extract(auftrag.start, auftrag.ziel)
    return await (by_rail if means == "bahn" else by_coach)(auftrag, katalog, sources)


def _is_overseas(start: Ort, ziel: Ort) -> bool:
    if ziel.art == "insel" and ziel.land != "DE":
        return True
    return start.land != ziel.land and bool({start.land, ziel.land} & _ISLAND_STATES)


def _judged(auftrag: Auftrag, option: Transport) -> Transport:
    def facts(demand: Anforderung) -> Fact:
        if demand.thema != "verkehrsmittel":
            return _wheelchairs(auftrag, option)
        means = VERKEHRSMITTEL[option.verkehrsmittel]
        why = say("Travel: {means}.", means=means)
        return demand.wert == option.verkehrsmittel, why

    demands = (demand for demand in auftrag.anforderungen if concern(demand) == "transport")
    return option.model_copy(update={"abgleich": judge(auftrag, demands, facts, (option.name,))})


def _wheelchairs(auftrag: Auftrag, option: Transport) -> Fact:
    bus, need = option.bus, auftrag.anfrage.rollstuehle or 0
    if option.verkehrsmittel == "eigen":
        return True, say("The group makes its own way.")
    if bus is None:
        return None, say("The carrier has to confirm help with boarding and wheelchair places.")
    if bus.hublift is False:
        return False, say("The coach has no wheelchair lift.")
    places = None if bus.rollstuhlplaetze is None else bus.rollstuhlplaetze * option.fahrzeuge
    tally = counted(say("Wheelchair places"), places or 0, need)
    if places is not None and places < need:
        return False, tally
    if bus.hublift is None:
        return None, say("No wheelchair lift is stated.")
    if not need:
        return True, say("The coach has a wheelchair lift.")
    if places is None:
        return None, say("The number of wheelchair places is not stated.")
    return True, tally


def _cheapest(auftrag: Auftrag, options: Iterable[Transport]) -> tuple[Transport, ...]:
    """Of the options that differ in nothing but cost, only the cheapest can win."""
    options = list(options)
    pinned = [auftrag.vorgaben.befoerderer] if auftrag.vorgaben.befoerderer else []
    singled_out = vouched_for(auftrag) | meant(pinned, (option.name for option in options))
    alike: defaultdict[object, list[Transport]] = defaultdict(list)
    for option in options:
        own_class = option.name if option.angebot or option.name in singled_out else None
        drivers = option.fahrzeuge * option.fahrer if option.bleibt else 0
        alike[own_class, rank(auftrag, option.abgleich), drivers].append(option)

    def cost(option: Transport) -> tuple[object, ...]:
        lines = transport_lines(auftrag, option, auftrag.personen_preis)
        return total(kept(lines, auftrag.vorgaben)), option.name

    return tuple(sorted((min(group, key=cost) for group in alike.values()), key=cost))
