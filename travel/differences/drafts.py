"""What differs between two revisions of a draft."""

from collections.abc import Iterable, Iterator
from decimal import Decimal

from travel.messages import Text, day, euros, joined, percent, say, say_as, spelled
from travel.model.draft import Entwurf
from travel.model.journey import Fahrt
from travel.model.labels import VERKEHRSMITTEL, VERPFLEGUNG
from travel.model.request import Anforderung
from travel.model.values import Value
from travel.vocabulary import label

_NOTHING = Text.same("–")
_Fact = tuple[Text, Text | str | int | None]
"""Its name, and its value."""


class Unterschied(Value):
    was: Text
    vorher: Text
    nachher: Text


def compare(old: Entwurf, new: Entwurf) -> tuple[Unterschied, ...]:
    """The trip first, then services, price and letter. Of a list, only what went and what came."""
    found = [
        Unterschied(was=was, vorher=_text(before), nachher=_text(after))
        for part in (_trip, _services, _price, _letter)
        for (was, before), (_, after) in zip(part(old), part(new), strict=True)
        if before != after
    ]
    for (was, earlier), (_, later) in zip(_lists(old), _lists(new), strict=True):
        gone = [item for item in earlier if item not in later]
        come = [item for item in later if item not in earlier]
        if gone or come:
            found.append(Unterschied(was=was, vorher=_series(gone), nachher=_series(come)))
    return tuple(found or _prose(old, new))


def _trip(entwurf: Entwurf) -> Iterator[_Fact]:
    auftrag, anfrage = entwurf.auftrag, entwurf.auftrag.anfrage
    heads = sorted({auftrag.personen_preis, auftrag.personen})
    yield say("Start"), spelled(auftrag.start)
    yield say("Destination"), spelled(auftrag.ziel)
    yield say("Arrival"), day(auftrag.anreise)
    yield say("Departure"), day(auftrag.abreise)
    yield say("People"), "–".join(map(str, heads))
    yield say("Budget per person"), _euros(anfrage.budget_pro_person)
    yield say("Accessible"), _yes(anfrage.barrierefrei)
    yield say("Wheelchairs"), anfrage.rollstuehle


def _services(entwurf: Entwurf) -> Iterator[_Fact]:
    haus, transport, vorgaben = entwurf.unterkunft, entwurf.transport, entwurf.auftrag.vorgaben
    yield say("Lodging"), haus.name if haus else None
    yield say("Board"), VERPFLEGUNG[haus.verpflegung] if haus else None
    yield say("Single rooms"), entwurf.kalkulation.einzelzimmer
    yield say("Transport"), VERKEHRSMITTEL[transport.verkehrsmittel]
    yield say("Carrier"), None if transport.verkehrsmittel == "eigen" else transport.name
    yield say("Coaches"), transport.fahrzeuge or None
    yield say("Drivers per coach"), transport.fahrer or None
    yield say("Way there"), _times(transport.hinfahrt)
    yield say("Way back"), _times(transport.rueckfahrt)
    yield say("Pick-up"), vorgaben.abholung


def _price(entwurf: Entwurf) -> Iterator[_Fact]:
    sums, terms = entwurf.kalkulation, entwurf.konditionen
    yield say("Price per person"), euros(sums.preis_pro_person)
    yield say("Single supplement"), euros(sums.ez_zuschlag)
    yield say("Total price"), euros(sums.gesamtpreis)
    yield say("Cost"), euros(sums.einkauf)
    yield say("Margin"), euros(sums.marge)
    yield say("Markup"), _percent(sums.aufschlag)
    yield say("Buffer"), _percent(entwurf.auftrag.vorgaben.puffer)
    yield say("Rounding"), euros(Decimal(entwurf.auftrag.vorgaben.rundung))
    yield say("Free places"), sums.personen - sums.zahlende
    yield say("Deposit"), _percent(terms.anzahlung_prozent)
    yield say("Balance due"), day(terms.restzahlung_am)
    yield say_as("difference", "Minimum group"), terms.mindestgruppe
    yield say("Valid until"), day(terms.gueltig_bis)


def _letter(entwurf: Entwurf) -> Iterator[_Fact]:
    vorgaben = entwurf.auftrag.vorgaben
    german = entwurf.auftrag.sprache == "de"
    yield say("Language"), say("German") if german else say("English")
    yield say("Form of address"), vorgaben.anrede.capitalize()
    yield say("Short letter"), _yes(vorgaben.kurz)
    yield say("Own opening"), vorgaben.einleitung
    yield say("Own closing"), vorgaben.schluss


def _lists(entwurf: Entwurf) -> Iterator[tuple[Text, list[Text]]]:
    vorgaben = entwurf.auftrag.vorgaben
    extras = (line for line in entwurf.kalkulation.posten if line.art == "zusatz")
    yield say("Programme"), [Text.same(item.name) for item in entwurf.programm]
    yield say("Stops"), list(map(Text.same, vorgaben.zustiege))
    yield say("Wishes"), list(map(_wish, entwurf.auftrag.anforderungen))
    yield (
        say("Extra lines"),
        [_series((line.text, euros(line.betrag)), ": ") for line in extras],
    )
    yield say("Not included"), list(entwurf.nicht_enthalten)
    yield (
        say("Added sentences"),
        list(map(Text.same, vorgaben.zusatzsaetze)),
    )
    yield say("Findings"), [befund.text for befund in entwurf.befunde]


def _prose(old: Entwurf, new: Entwurf) -> Iterator[Unterschied]:
    """The letter repeats the facts, so its wording is shown only where nothing else differs."""
    for feld, was in (
        ("titel", say("Title")),
        ("anrede", say("Salutation")),
        ("einleitung", say("Opening")),
        ("schluss", say("Closing")),
    ):
        before, after = getattr(old.text, feld), getattr(new.text, feld)
        if before != after:
            yield Unterschied(was=was, vorher=_text(before), nachher=_text(after))


def _wish(wish: Anforderung) -> Text:
    if wish.wert is None:
        return Text.same(wish.wortlaut)
    name = label(wish.thema, wish.wert)
    return say("not: {name}", name=name) if wish.verneint else name


def _text(value: Text | str | int | None) -> Text:
    if isinstance(value, Text):
        return value
    return _NOTHING if value is None else Text.same(str(value))


def _series(items: Iterable[Text], joint: str = "; ") -> Text:
    return joined(list(items) or [_NOTHING], joint)


def _times(way: Fahrt | None) -> str | None:
    return f"{way.ab:%H:%M}–{way.an:%H:%M}" if way else None


def _euros(amount: Decimal | None) -> Text | None:
    return None if amount is None else euros(amount)


def _percent(rate: Decimal | None) -> Text | None:
    return None if rate is None else percent(rate)


def _yes(flag: bool) -> Text:
    return say("yes") if flag else say("no")
