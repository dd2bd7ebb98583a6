"""The ways there and back: their source, their days, the changes of train and the fare."""

from collections.abc import Iterator
from datetime import timedelta
from itertools import pairwise

from travel.checks.finding import Rule
from travel.messages import say
from travel.model.brief import Auftrag
from travel.model.draft import Auswahl, Befund
from travel.model.journey import Fahrt
from travel.timetable.connections import MIN_CHANGE

_RULE = Rule("fahrt", "transport")


def journeys(auftrag: Auftrag, auswahl: Auswahl) -> Iterator[Befund]:
    transport = auswahl.transport
    rates = {"bus": transport.bus, "bahn": transport.bahntarif}.get(transport.verkehrsmittel)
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
    for fahrt, day in ((out, auftrag.anreise), (back, auftrag.abreise)):
        if fahrt and fahrt.ab.date() != day:
            yield _RULE.without(transport.name).blocks(
                say(
                    "The journey from {von} starts on {stated}, but the day of travel is {day}.",
                    von=fahrt.von,
                    stated=fahrt.ab.date(),
                    day=day,
                )
            )
        yield from _changes(fahrt) if fahrt else ()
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


def _changes(fahrt: Fahrt) -> Iterator[Befund]:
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


def fare(auftrag: Auftrag, auswahl: Auswahl) -> Iterator[Befund]:
    tarif, strecke = auswahl.transport.bahntarif, auswahl.transport.strecke
    if tarif is None:
        return
    rule = Rule("bahntarif", "transport", auswahl.transport.name)
    if strecke and strecke.km > tarif.bis_km:
        yield rule.blocks(
            say(
                "{name} holds up to {limit} km, but the way is {km} km.",
                name=tarif.name,
                limit=tarif.bis_km,
                km=strecke.km,
            )
        )
    if auftrag.personen_preis < (tarif.mindestgruppe or 0):
        yield rule.blocks(
            say(
                "{name} needs {least} people, but the group has {heads}.",
                name=tarif.name,
                least=tarif.mindestgruppe or 0,
                heads=auftrag.personen_preis,
            )
        )
