"""The ways there and back: their source, their days and times, and the changes of train."""

from collections.abc import Iterator
from datetime import date, timedelta
from itertools import pairwise

from travel.checks.finding import Rule
from travel.messages import joined, say
from travel.model.brief import Auftrag
from travel.model.draft import Auswahl, Befund
from travel.model.journey import Etappe, Fahrt
from travel.model.options import Transport
from travel.timetable.connections import MIN_CHANGE

_RULE = Rule("fahrt", "transport")


def journeys(auftrag: Auftrag, auswahl: Auswahl) -> Iterator[Befund]:
    transport = auswahl.transport
    rates = {"bus": transport.busse, "bahn": transport.bahntarife}.get(transport.verkehrsmittel)
    if not (
        transport.verkehrsmittel == "eigen" or transport.angebot or (rates and transport.strecke)
    ):
        yield _RULE.without(transport.name).blocks(
            say(
                "For {name} the draft holds neither a rate and a distance nor a quote.",
                name=transport.name,
            )
        )
    out, back = transport.hinfahrt, transport.rueckfahrt
    for way in filter(None, (out, back, *transport.etappen)):
        yield from _changes(way)
    yield from _asked_times(auftrag, transport)
    yield from _as_the_legs(out, "hinfahrt", auftrag.anreise, auswahl)
    yield from _as_the_legs(back, "rueckfahrt", auftrag.abreise, auswahl)
    if out and auftrag.naechte and out.an.date() > auftrag.anreise:
        yield Rule("ankunft", "planer").informs(
            say(
                "The group does not arrive until {arrives}, yet the first night is charged.",
                arrives=out.an,
            )
        )
    if out and back and back.ab <= out.an:
        yield _RULE.without(transport.name).blocks(
            say(
                "The way back ({leaves}) does not start after the arrival ({arrives}).",
                leaves=back.ab,
                arrives=out.an,
            )
        )


def _as_the_legs(fahrt: Fahrt | None, art: str, day: date, auswahl: Auswahl) -> Iterator[Befund]:
    if fahrt is None:
        return
    transport, what = auswahl.transport, say("The journey from {von}", von=fahrt.von)
    if legs := [leg for leg in transport.etappen if leg.art == art and leg.zeiten != "offen"]:
        yield from _RULE.differs(what, fahrt.ab, legs[0].ab)
        yield from _RULE.differs(what, fahrt.an, legs[-1].an)
    if fahrt.ab.date() == day:
        return
    late = say(
        "The journey from {von} starts on {stated}, but the day of travel is {day}.",
        von=fahrt.von,
        stated=fahrt.ab.date(),
        day=day,
    )
    has_excursion = any(leg.art == "ausflug" and leg.datum == day for leg in transport.etappen)
    if has_excursion or any(item.beginn and item.datum == day for item in auswahl.programm):
        remedy = say("Move an item or an excursion to another day.")
        yield Rule("fahrt", "planer").blocks(joined([late, remedy], " "))
    else:
        yield _RULE.without(transport.name).blocks(late)


def _asked_times(auftrag: Auftrag, transport: Transport) -> Iterator[Befund]:
    """A coach leaves when it is asked to, and a train from then on. A quote's times are its own."""
    for art, fahrt, asked in (
        ("hinfahrt", transport.hinfahrt, auftrag.abfahrt),
        ("rueckfahrt", transport.rueckfahrt, auftrag.rueckfahrt),
    ):
        legs = [leg for leg in transport.etappen if leg.art == art]
        if not (fahrt and asked and legs) or legs[0].ab.time() == asked:
            continue
        rule = Rule("uhrzeit", "planer", kennung=f"uhrzeit:{art}:{fahrt.ab:%H%M}")
        is_kept = not transport.bus and fahrt.ab.time() >= asked
        if not (is_kept or auftrag.vorgaben.has_settled(rule.kennung)):
            yield (rule.informs if transport.angebot else rule.blocks)(
                say(
                    "The group is to leave {von} at {asked}, but leaves at {ab}. Change the time "
                    "or that day's programme, or confirm it.",
                    von=fahrt.von,
                    asked=asked,
                    ab=fahrt.ab.time(),
                )
            )


def _changes(fahrt: Fahrt | Etappe) -> Iterator[Befund]:
    for first, second in pairwise(fahrt.zuege):
        if second.ab - first.an < timedelta(minutes=MIN_CHANGE):
            yield Rule("umstieg", "transport").blocks(
                say(
                    "The change at {station} leaves {has}, but a group needs {need} minutes.",
                    station=first.nach,
                    has=second.ab - first.an,
                    need=MIN_CHANGE,
                )
            )
