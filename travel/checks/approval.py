"""What may have changed while a draft waited: the rates, the options and the date."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import date
from decimal import Decimal
from typing import TypeVar

from travel.catalog.rates import Bahntarif, Bus, Haus, Katalog, Programmpunkt
from travel.checks import beds, coach, drivers, journeys, musts, quotes, terms
from travel.checks.costs import ZERO, charges
from travel.checks.draft import in_order
from travel.checks.finding import Rule
from travel.checks.party import Party
from travel.messages import say
from travel.model.draft import Befund, Entwurf
from travel.model.values import Rolle

Rate = TypeVar("Rate", Haus, Bus, Bahntarif, Programmpunkt)

_RESTING_ON_RATES = (beds.lodging, coach.seats, drivers.hours, journeys.fare, musts.requirements)


def check_at_approval(entwurf: Entwurf, katalog: Katalog, heute: date) -> tuple[Befund, ...]:
    """`katalog` is today's extract. The draft's expiry plays no part: it counts from approval."""
    auftrag = entwurf.auftrag
    return in_order(
        (
            *_dates(entwurf, heute),
            *quotes.lapsed(auftrag, entwurf, heute),
            *_rates(entwurf, katalog),
            *terms.shorter_than_asked(auftrag, entwurf, heute),
        )
    )


def _dates(entwurf: Entwurf, heute: date) -> Iterator[Befund]:
    if entwurf.auftrag.anreise < heute:
        yield Rule("termin", "planer").blocks(
            say("The trip would have begun on {day}. Set new dates.", day=entwurf.auftrag.anreise)
        )
        return
    yield from terms.lapsed_withdrawal(entwurf, heute)
    if entwurf.auftrag.heute < entwurf.konditionen.restzahlung_am < heute:
        yield Rule("restzahlung", "planer").informs(
            say(
                "The day for the balance ({day}) has passed, so the whole price falls due at once.",
                day=entwurf.konditionen.restzahlung_am,
            )
        )


def _rates(entwurf: Entwurf, katalog: Katalog) -> Iterator[Befund]:
    """Works the same trip out with today's rates. Rows that it does not use may have changed."""
    gone: list[Befund] = []

    def today(old: Rate, offered: Iterable[Rate], agent: Rolle) -> Rate:
        if (old.saisons[0] if isinstance(old, Haus) else old).fundstelle.art == "partner":
            return old  # It was never in the catalogue.
        alike = [rate for rate in offered if _identity(rate) == _identity(old)]
        if not alike:
            gone.append(
                Rule("tarif", agent, old.name).blocks(
                    say("{name} is no longer in the catalogue as it was.", name=old.name)
                )
            )
        return alike[0] if alike else old

    unterkunft, transport = entwurf.unterkunft, entwurf.transport
    if unterkunft and unterkunft.haus:
        haus = today(unterkunft.haus, katalog.haeuser, "unterkunft")
        unterkunft = unterkunft.model_copy(update={"haus": haus})
    bus = transport.bus and today(transport.bus, katalog.busse, "transport")
    fare = transport.bahntarif and today(transport.bahntarif, katalog.bahntarife, "transport")
    fresh = entwurf.model_copy(
        update={
            "unterkunft": unterkunft,
            "transport": transport.model_copy(update={"bus": bus, "bahntarif": fare}),
            "programm": tuple(today(p, katalog.programm, "kalkulation") for p in entwurf.programm),
        }
    )
    yield from gone
    yield from _price_changes(entwurf, fresh)
    for rule in _RESTING_ON_RATES:
        known = set(rule(entwurf.auftrag, entwurf))
        yield from (b for b in rule(entwurf.auftrag, fresh) if b.blockiert and b not in known)


def _identity(rate: Haus | Bus | Bahntarif | Programmpunkt) -> tuple[str | int | None, ...]:
    """What the offer describes. A change in it makes the rate another one."""
    match rate:
        case Bus():
            return rate.name, rate.standort.id, rate.sitze
        case Haus():
            return rate.name, rate.ort.id, rate.art, rate.kategorie, rate.belegung
        case Bahntarif():
            return rate.name, rate.bis_km
        case _:
            return rate.name, rate.ort.id


def _price_changes(entwurf: Entwurf, fresh: Entwurf) -> Iterator[Befund]:
    then, now = _costs(entwurf), _costs(fresh)
    for kind in then | now:
        if then.get(kind, ZERO) != now.get(kind, ZERO):
            yield Rule("tarif", "kalkulation").blocks(
                say(
                    "The rates have changed ({what}): {now} instead of {then}.",
                    what=kind,
                    now=now.get(kind, ZERO),
                    then=then.get(kind, ZERO),
                )
            )


def _costs(entwurf: Entwurf) -> dict[str, Decimal]:
    """By kind, since seasons may be cut anew at the same prices. The offer prices a single too."""
    party = Party(entwurf.auftrag, entwurf, entwurf.auftrag.personen_preis)
    kinds: dict[str, Decimal] = defaultdict(Decimal)
    for line in charges(party, party.singles or bool(entwurf.kalkulation.ez_zuschlag)):
        kinds[line.id.partition(":")[0]] += line.amount
    return kinds
