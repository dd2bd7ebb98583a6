"""A trial booking: what one supplier would charge, priced by the code that prices offers."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date, timedelta
from decimal import Decimal

from travel.briefing import brief
from travel.catalog.rates import Bahntarif, Bus, Haus, Preiszeile, Programmpunkt, Regel
from travel.messages import BadInput, say
from travel.model.asked import Programmwunsch, Sonderwunsch, Zimmer
from travel.model.brief import Auftrag
from travel.model.directives import Vorgaben
from travel.model.journey import Fahrtag
from travel.model.labels import VERPFLEGUNG, counted
from travel.model.options import Transport, Unterkunft
from travel.model.party import Klasse
from travel.model.prices import Posten
from travel.model.request import Anfrage, Gruppenart
from travel.model.tour_operator import Veranstalter
from travel.model.values import Verpflegung
from travel.places import Ort
from travel.purchase.lines import Line, kept
from travel.purchase.lodging import Booking
from travel.purchase.nightly import adult_rate
from travel.purchase.services import Service
from travel.purchase.stay import beds
from travel.purchase.terms.exchange import Exchange
from travel.purchase.transport import fare_lines, transport_lines

_ANYWHERE = Ort(id="-", name="-", name_en="-", land="DE", breite=51, laenge=10)


def trial(
    haus: Haus,
    veranstalter: Veranstalter,
    heute: date,
    anreise: date,
    naechte: int,
    klassen: Sequence[Klasse],
    verpflegung: Verpflegung,
    einzelzimmer: int = 0,
    gruppenart: Gruppenart | None = None,
    extras: Iterable[Sonderwunsch | str] = (),
    zimmer: Sequence[Zimmer] = (),
) -> tuple[Posten, ...]:
    """Raises `BadInput` with the reason if the house cannot take the booking."""
    more = {"einzelzimmer": einzelzimmer, "gruppenart": gruppenart, "zimmer": tuple(zimmer)}
    auftrag = _brief(veranstalter, heute, haus.ort, anreise, max(naechte, 1), klassen, extras, more)
    option = Unterkunft(name=haus.name, ort=haus.ort.name, verpflegung=verpflegung, haus=haus)
    booking, heads = Booking(auftrag, auftrag.quartiere[0], option), auftrag.personen
    if not booking.stay:
        raise BadInput(say("The house has no season for some of these nights."))
    if (bill := booking.bill(heads)) and bill.obstacle:
        raise BadInput(bill.obstacle[1])
    if not bill and any(adult_rate(spell.saison, verpflegung) is None for spell in booking.stay):
        raise BadInput(say("It has no price for {board}.", board=VERPFLEGUNG[verpflegung]))
    if beds(booking.stay) < heads:
        raise BadInput(counted(say("Beds"), beds(booking.stay), heads))
    if not booking.holds(heads, 0):
        raise BadInput(say("It does not offer so many single rooms."))
    return _posten(booking.lines(heads, booking.singles(heads), 0))


def trial_coach(
    bus: Bus,
    veranstalter: Veranstalter,
    heute: date,
    tag: date,
    tage: int,
    km: int,
    stunden: Decimal,
    wartezeit: Decimal,
    personen: int,
    extras: Iterable[Sonderwunsch | str] = (),
) -> tuple[Posten, ...]:
    """`km` are for all days. The hours on duty, and those of them spent waiting, are each day's."""
    party, days = [Klasse(name="erwachsene", personen=personen)], max(tage, 1)
    auftrag = _brief(veranstalter, heute, bus.standort, tag, days - 1, party, extras, {})
    _needs_rate(auftrag, bus, bus.regeln)
    duty, waiting = round(max(stunden, wartezeit) * 60), round(wartezeit * 60)
    driven = tuple(
        Fahrtag(
            datum=tag + timedelta(n), km=(km + n) // days, lenkzeit=duty - waiting, schicht=duty
        )
        for n in range(days)
    )
    hire = Transport(
        verkehrsmittel="bus", name=bus.name, busse=(bus,), fahrer=1, bleibt=True, fahrtage=driven
    )
    return _posten(transport_lines(auftrag, hire, personen))


def trial_ticket(
    row: Programmpunkt | Bahntarif,
    veranstalter: Veranstalter,
    heute: date,
    tag: date,
    klassen: Sequence[Klasse],
    gruppenart: Gruppenart | None = None,
    extras: Iterable[Sonderwunsch | str] = (),
) -> tuple[Posten, ...]:
    """One visit, or one ride."""
    town = row.ort if isinstance(row, Programmpunkt) else _ANYWHERE
    auftrag = _brief(veranstalter, heute, town, tag, 0, klassen, extras, {"gruppenart": gruppenart})
    _needs_rate(auftrag, row, row.regeln)
    if isinstance(row, Bahntarif):
        return _posten(fare_lines(auftrag, row, [tag], auftrag.personen))
    asked = Programmwunsch(name=row.name[:200], datum=tag)
    service = Service(f"programm:{row.name}", row.name, town, asked, tarif=row)
    return _posten(service.lines(auftrag, auftrag.personen))


def _brief(
    veranstalter: Veranstalter,
    heute: date,
    town: Ort,
    first: date,
    nights: int,
    klassen: Sequence[Klasse],
    extras: Iterable[Sonderwunsch | str],
    more: Mapping[str, object],
) -> Auftrag:
    wishes = [Sonderwunsch(name=one[:200]) if isinstance(one, str) else one for one in extras]
    ends = {"start_ort": town.name, "start_punkt": town, "ziel": town.name, "ziel_punkt": town}
    days = {"anreise": first, "abreise": first + timedelta(nights)}
    party = {"personen": sum(one.personen for one in klassen), "klassen": klassen, "extras": wishes}
    anfrage = Anfrage.model_validate({**ends, **days, **party, **more})
    auftrag = brief(anfrage, Vorgaben(), {}, veranstalter, heute)
    if auftrag.hindernisse:
        raise BadInput(auftrag.hindernisse[0].text)
    return auftrag


def _needs_rate(auftrag: Auftrag, row: Preiszeile, regeln: tuple[Regel, ...]) -> None:
    if why := Exchange.of(auftrag).lacking(row, regeln):
        raise BadInput(why)


def _posten(lines: Iterable[Line]) -> tuple[Posten, ...]:
    return tuple(line.posten() for line in kept(lines, Vorgaben()))
