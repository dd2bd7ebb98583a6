"""The parts of a trip as they were asked for, in a few words each."""

from decimal import Decimal

from travel.messages import Spoken, Text, figure, joined, plural, say
from travel.model.asked import Abwandlung, Ausflug, Grenze, Programmwunsch, Station
from travel.model.binding import Hauswahl
from travel.model.directives import Klaerung, Tagestext, Zusatzposten
from travel.model.labels import TIMES_OF_DAY, VERKEHRSMITTEL, VERPFLEGUNG, class_name, nights
from travel.model.party import Klasse
from travel.model.quotes import Eingeholt
from travel.model.values import Je

TRIP_FIELDS = {
    "stationen": say("Stops"),
    "programm": say("Programme"),
    "ausfluege": say("Excursions"),
    "klassen": say("Price classes"),
    "freiplaetze": say("Free places"),
    "abfahrt": say("Leave at"),
    "rueckfahrt": say("Start back at"),
    "zustiege": say("Pick-ups"),
    "bus_bleibt": say("The coach stays with the group"),
    "grenzen": say("Limits"),
    "varianten": say("Variants"),
}


def described(part: object) -> Text:
    name, *details = filter(None, _words(part))
    return joined([name, " (", joined(details), ")"] if details else [name], "")


def _words(part: object) -> list[Spoken | None]:
    match part:
        case Station(einzelzimmer=singles):
            rooms = (
                None if singles is None else plural("{n} single room", "{n} single rooms", singles)
            )
            return [
                part.ort,
                nights(part.naechte),
                part.verpflegung and VERPFLEGUNG[part.verpflegung],
                rooms,
            ]
        case Programmwunsch():
            return [
                part.name,
                part.datum,
                part.uhrzeit or (part.tageszeit and TIMES_OF_DAY[part.tageszeit]),
                part.klasse and class_name(part.klasse),
                part.personen and plural("{n}\u00a0person", "{n}\u00a0people", part.personen),
                say("optional") if part.optional else None,
                part.preis,
            ]
        case Ausflug():
            return [part.ort, part.datum]
        case Klasse():
            free = part.frei and say("{n} free", n=part.frei)
            age = part.alter and say("up to age {n}", n=part.alter)
            return [class_name(part.name), part.personen, free, age]
        case Grenze():
            amount = joined([figure(part.betrag), part.waehrung], " ")
            return [amount, part.wortlaut, part.kurs and joined(["× ", figure(part.kurs)], "")]
        case Abwandlung():
            return [
                part.name,
                *map(described, part.stationen),
                part.ziel if part.ziel != part.name and not part.stationen else None,
                *(part.anreise, part.abreise, part.haus),
                part.verkehrsmittel and VERKEHRSMITTEL[part.verkehrsmittel],
                part.verpflegung and VERPFLEGUNG[part.verpflegung],
                *map(described, part.programm or ()),
            ]
        case Zusatzposten():
            return [part.text, _amount(part.preis, part.je)]
        case Eingeholt():
            return _quote(part)
        case Klaerung():
            return [
                part.kennung.partition(":")[2] or part.kennung,
                say("confirmed") if part.stand == "bestaetigt" else say("waived"),
                part.anbieter,
                None if part.preis is None else _amount(part.preis, part.je),
                part.antwort,
            ]
        case Hauswahl():
            return [part.name, part.ort]
        case Tagestext():
            return [say("Day {day}", day=part.tag), part.variante, part.titel, part.text]
    raise TypeError(f"A {type(part).__name__} has no words for the history.")


def _amount(price: Decimal, je: Je) -> Text:
    return joined((price, say("per person") if je == "person" else say("for the group")), " ")


def _quote(eingeholt: Eingeholt) -> list[Spoken | None]:
    quote = eingeholt.angebot
    heads = f"{quote.personen_von or ''}–{quote.personen_bis or ''}"
    return [
        *(quote.anbieter, quote.leistung, quote.ort, _amount(quote.preis, quote.je)),
        say("{heads} people", heads=heads) if heads != "–" else None,
        say("option until {date}", date=quote.option_bis),
        say("chosen") if eingeholt.gewaehlt else None,
    ]
