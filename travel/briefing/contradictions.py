"""Where a request asks for a trip that cannot be."""

from collections import Counter
from collections.abc import Iterator

from travel.briefing.classes import classes_of
from travel.messages import joined, say
from travel.model.asked import MOST_ITEMS, MOST_STAYS, MOST_VARIANTS
from travel.model.labels import class_name, nights
from travel.model.options import Hindernis
from travel.model.request import Anfrage


def contradictions(anfrage: Anfrage) -> list[Hindernis]:
    """`kennung` is the field to mend. Fields that are still missing contradict nothing."""
    return [found for rule in (_sizes, _nights, _days, _party) for found in rule(anfrage)]


def _sizes(anfrage: Anfrage) -> Iterator[Hindernis]:
    items = len(anfrage.programm) + len(anfrage.ausfluege)
    for field, count, most in (
        ("stationen", len(anfrage.stationen), MOST_STAYS),
        ("programm", items, MOST_ITEMS),
        ("varianten", len(anfrage.varianten) + 1, MOST_VARIANTS),
    ):
        if count > most:
            text = say(
                "An offer holds at most {most} of “{field}”, not {n}. Remove some.",
                most=most,
                field=field,
                n=count,
            )
            yield Hindernis(kennung=field, text=text)
    for field, entries in (("varianten", anfrage.varianten), ("klassen", anfrage.klassen)):
        for name, times in Counter(one.name for one in entries).items():
            if times > 1:
                text = say("The name “{name}” is given twice. Rename one.", name=name)
                yield Hindernis(kennung=field, text=text)


def _nights(anfrage: Anfrage) -> Iterator[Hindernis]:
    if not (anfrage.stationen and anfrage.anreise and anfrage.abreise):
        return
    stated = sum(stay.naechte for stay in anfrage.stationen)
    if stated != (length := (anfrage.abreise - anfrage.anreise).days):
        text = say(
            "The stays add up to {stated} ({stays}), but {first} to {last} is {length}. "
            "Change the nights or the dates.",
            stated=nights(stated),
            stays=joined(f"{stay.ort} {stay.naechte}" for stay in anfrage.stationen),
            first=anfrage.anreise,
            last=anfrage.abreise,
            length=nights(length),
        )
        yield Hindernis(kennung="stationen", text=text)


def _days(anfrage: Anfrage) -> Iterator[Hindernis]:
    first, last = anfrage.anreise, anfrage.abreise
    if not (first and last):
        return
    for field, dated in (
        ("programm", [(item.name, item.datum) for item in anfrage.programm]),
        ("ausfluege", [(outing.ort, outing.datum) for outing in anfrage.ausfluege]),
    ):
        for number, (name, day) in enumerate(dated, 1):
            if day and not first <= day <= last:
                text = say(
                    "“{name}” is set for {day}, but the trip runs from {first} to {last}. "
                    "Move it or remove it.",
                    name=name,
                    day=day,
                    first=first,
                    last=last,
                )
                yield Hindernis(kennung=field, nummer=number, text=text)


def _party(anfrage: Anfrage) -> Iterator[Hindernis]:
    heads, classes = anfrage.personen, anfrage.klassen
    if heads and classes and (stated := sum(one.personen for one in classes)) != heads:
        text = say(
            "The classes add up to {stated} ({classes}), but {heads} are travelling. "
            "How many are in each class?",
            stated=stated,
            classes=joined(joined([class_name(one.name), one.personen], " ") for one in classes),
            heads=heads,
        )
        yield Hindernis(kennung="klassen", text=text)
    for one in classes:
        if one.frei > one.personen:
            text = say(
                "The class “{name}” has {heads} people, so {free} cannot go free.",
                name=class_name(one.name),
                heads=one.personen,
                free=one.frei,
            )
            yield Hindernis(kennung="klassen", text=text)
    sizes = {one.name: one.personen for one in classes_of(anfrage)}
    for number, item in enumerate(anfrage.programm, 1):
        most = sizes.get(item.klasse) if item.klasse else heads
        if heads and most is None:
            text = say(
                "“{name}” is for the class “{wanted}”, but the classes are: {classes}.",
                name=item.name,
                wanted=item.klasse or "",
                classes=joined(sizes),
            )
            yield Hindernis(kennung="programm", nummer=number, text=text)
        elif most and item.personen and item.personen > most:
            text = say(
                "“{name}” is for {n} people, but there are only {most}. Set who takes part.",
                name=item.name,
                n=item.personen,
                most=most,
            )
            yield Hindernis(kennung="programm", nummer=number, text=text)
