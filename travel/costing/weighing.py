"""The best trip for a brief, or what stands in its way."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from travel.costing.choice import Combination, Field, Order
from travel.costing.limits import Limit
from travel.costing.price import price
from travel.messages import joined, percent, say, series
from travel.model.brief import Auftrag
from travel.model.options import Hindernis, Transport, TransportSuche, UnterkunftSuche
from travel.purchase.extras import planner_lines
from travel.purchase.heads import can_travel
from travel.purchase.removal import without_line
from travel.search.programme import Programme
from travel.search.quotes import quotes
from travel.search.suppliers import carriers_of, meant
from travel.search.verdicts import broken


@dataclass(frozen=True)
class Won:
    field: Field
    best: Combination


@dataclass(frozen=True)
class Blocked:
    obstacles: Sequence[Hindernis]
    nearest: Combination | None = None
    """The cheapest trip, if only the price is in the way."""
    limit: Limit | None = None


def weigh(
    auftrag: Auftrag,
    lodging: UnterkunftSuche,
    searches: Sequence[TransportSuche],
    programme: Programme,
) -> Won | Blocked:
    transports = _carriers(auftrag, searches)
    missing = [*auftrag.hindernisse, *programme.unknown, *lodging.hindernisse]
    missing += _impossible_directives(auftrag)
    if not transports:
        missing += [obstacle for search in searches for obstacle in search.hindernisse]
    if missing:
        return Blocked(list(dict.fromkeys(missing)))
    field = Field(auftrag, lodging.je_quartier, transports, programme)
    if misses := broken(field.wishes.judge((*programme.fixed, *programme.wished), transports[0])):
        return Blocked([Hindernis(kennung=misses[0].anforderung.kennung, text=misses[0].grund)])
    if best := field.best():
        return Won(field, best)
    return _too_dear(field) or Blocked([_no_combination(field)])


def _carriers(auftrag: Auftrag, searches: Sequence[TransportSuche]) -> list[Transport]:
    """A named carrier binds only while it can serve: the customer may since have chosen rail."""
    in_order = sorted(searches, key=lambda search: search.verkehrsmittel)
    options = [option for search in in_order for option in search.optionen]
    pinned = filter(None, [auftrag.vorgaben.befoerderer])
    names = meant(pinned, (name for option in options for name in carriers_of(option)))
    chosen = [entry.angebot for entry in quotes(auftrag, "transport") if entry.gewaehlt]
    return (
        [option for option in options if option.angebot and option.angebot in chosen]
        or [option for option in options if names.issuperset(carriers_of(option))]
        or options
    )


def _impossible_directives(auftrag: Auftrag) -> Iterator[Hindernis]:
    vorgaben, least = auftrag.vorgaben, auftrag.veranstalter.mindestmarge
    if auftrag.freiplaetze >= auftrag.personen_preis:
        text = say(
            "With {free} free places, none of {n} travellers pays. Grant fewer.",
            free=auftrag.freiplaetze,
            n=auftrag.personen_preis,
        )
        yield Hindernis(kennung="freiplaetze", text=text)
    elif not (auftrag.hindernisse or can_travel(auftrag, auftrag.personen_preis)):
        text = say(
            "The classes cannot be kept with {n} travellers. Name one head count.",
            n=auftrag.personen_preis,
        )
        yield Hindernis(kennung="klassen", text=text)
    if vorgaben.marge is not None and vorgaben.marge < least:
        text = say(
            "The margin of {margin} is below the minimum margin of {least}.",
            margin=percent(vorgaben.marge),
            least=percent(least),
        )
        yield Hindernis(kennung="marge", text=text)


def _too_dear(field: Field) -> Blocked | None:
    auftrag = field.auftrag
    by_group = any(limit.je == "gruppe" for limit in field.limits)
    order: Order = "expense" if by_group and auftrag.vorgaben.zielpreis is None else "each"
    if (cheapest := next(field.ranked(order, admissible=False), None)) is None:
        return None
    if cheapest.price.under_minimum_margin:
        text = say(
            "The target price of {target} does not leave the minimum margin of {margin}; "
            "that takes {least} a person.",
            target=auftrag.vorgaben.zielpreis or Decimal(0),
            margin=percent(auftrag.veranstalter.mindestmarge),
            least=cheapest.price.lowest_target,
        )
        return Blocked(
            [_blaming(Hindernis(kennung="zielpreis", text=text), field, cheapest)], cheapest
        )
    exceeded = [limit for limit in field.limits if limit.is_broken_by(cheapest.price)]
    obstacles = [
        Hindernis(
            kennung=limit.kennung,
            text=say(
                "The budget of {limit} {basis} is not enough: the cheapest trip costs {least}.",
                limit=limit.euros,
                basis=limit.basis,
                least=limit.figure(cheapest.price),
            ),
        )
        for limit in exceeded
    ]
    return Blocked([_blaming(obstacles[0], field, cheapest), *obstacles[1:]], cheapest, exceeded[0])


def _blaming(obstacle: Hindernis, field: Field, cheapest: Combination) -> Hindernis:
    """Names the planner's own lines that the trip would fit without: each alone, or else all."""
    auftrag, heads = field.auftrag, field.auftrag.personen_preis

    def fits_without(line_id: str) -> bool:
        _, vorgaben = without_line(auftrag.anfrage, auftrag.vorgaben, None, line_id)
        bundle = replace(cheapest.bundle, auftrag=auftrag.model_copy(update={"vorgaben": vorgaben}))
        return field.admits(replace(cheapest, price=price(bundle, heads)))

    own = [line for line in planner_lines(auftrag.vorgaben, heads) if line.betrag > 0]
    guilty = [line for line in own if fits_without(line.id)]
    if not (guilty := guilty or (own if own and fits_without("zusatz") else [])):
        return obstacle
    named = series(say("“{what}” ({cost})", what=line.text(), cost=line.betrag) for line in guilty)
    text = joined([obstacle.text, say("What was added breaks it: {lines}.", lines=named)], " ")
    return obstacle.model_copy(update={"text": text, "posten": tuple(line.id for line in guilty)})


def _no_combination(field: Field) -> Hindernis:
    if not field.has_room():
        text = say(
            "The coach would have to stay, but no house has single rooms left for the drivers."
        )
        return Hindernis(kennung="fahrerzimmer", text=text)
    text = say(
        "The trip holds nothing to charge for. Add a service, or check removed lines and discounts."
    )
    return Hindernis(kennung="leistungen", text=text)
