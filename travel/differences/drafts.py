"""What differs between two revisions of a draft."""

from collections.abc import Iterable, Iterator
from decimal import Decimal

from travel.messages import Text, day, euros, say
from travel.model.draft import Entwurf
from travel.model.journey import Fahrt
from travel.model.labels import VERKEHRSMITTEL, VERPFLEGUNG
from travel.model.request import Anforderung
from travel.model.values import Value
from travel.vocabulary import label

_NOTHING = Text.same("–")
_Fact = tuple[str, str, Text | str | int | None]
"""Its German and English name, and its value."""


class Unterschied(Value):
    was: Text
    vorher: Text
    nachher: Text


def compare(old: Entwurf, new: Entwurf) -> tuple[Unterschied, ...]:
    """The trip first, then services, price and letter. Of a list, only what went and what came."""
    found = [
        Unterschied(was=Text(de=de, en=en), vorher=_text(before), nachher=_text(after))
        for part in (_trip, _services, _price, _letter)
        for (de, en, before), (_, _, after) in zip(part(old), part(new), strict=True)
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
    yield "Start", "Start", Text(de=auftrag.start.name, en=auftrag.start.name_en)
    yield "Ziel", "Destination", Text(de=auftrag.ziel.name, en=auftrag.ziel.name_en)
    yield "Anreise", "Arrival", day(auftrag.anreise)
    yield "Abreise", "Departure", day(auftrag.abreise)
    yield "Personen", "People", "–".join(map(str, heads))
    yield "Budget pro Person", "Budget per person", _euros(anfrage.budget_pro_person)
    yield "Barrierefrei", "Accessible", _yes(anfrage.barrierefrei)
    yield "Rollstühle", "Wheelchairs", anfrage.rollstuehle


def _services(entwurf: Entwurf) -> Iterator[_Fact]:
    haus, transport, vorgaben = entwurf.unterkunft, entwurf.transport, entwurf.auftrag.vorgaben
    yield "Unterkunft", "Lodging", haus.name if haus else None
    yield "Verpflegung", "Board", VERPFLEGUNG[haus.verpflegung] if haus else None
    yield "Einzelzimmer", "Single rooms", entwurf.kalkulation.einzelzimmer
    yield "Verkehrsmittel", "Transport", VERKEHRSMITTEL[transport.verkehrsmittel]
    yield "Beförderer", "Carrier", None if transport.verkehrsmittel == "eigen" else transport.name
    yield "Busse", "Coaches", transport.fahrzeuge or None
    yield "Fahrer je Bus", "Drivers per coach", transport.fahrer or None
    yield "Hinfahrt", "Way there", _times(transport.hinfahrt)
    yield "Rückfahrt", "Way back", _times(transport.rueckfahrt)
    yield "Abholung", "Pick-up", vorgaben.abholung


def _price(entwurf: Entwurf) -> Iterator[_Fact]:
    sums, terms = entwurf.kalkulation, entwurf.konditionen
    yield "Preis pro Person", "Price per person", euros(sums.preis_pro_person)
    yield "Einzelzimmerzuschlag", "Single supplement", euros(sums.ez_zuschlag)
    yield "Gesamtpreis", "Total price", euros(sums.gesamtpreis)
    yield "Einkauf", "Cost", euros(sums.einkauf)
    yield "Marge", "Margin", euros(sums.marge)
    yield "Aufschlag", "Markup", _percent(sums.aufschlag)
    yield "Puffer", "Buffer", _percent(entwurf.auftrag.vorgaben.puffer)
    yield "Rundung", "Rounding", euros(Decimal(entwurf.auftrag.vorgaben.rundung))
    yield "Freiplätze", "Free places", sums.personen - sums.zahlende
    yield "Anzahlung", "Deposit", _percent(terms.anzahlung_prozent)
    yield "Restzahlung am", "Balance due", day(terms.restzahlung_am)
    yield "Mindestgruppe", "Minimum group", terms.mindestgruppe
    yield "Gültig bis", "Valid until", day(terms.gueltig_bis)


def _letter(entwurf: Entwurf) -> Iterator[_Fact]:
    vorgaben = entwurf.auftrag.vorgaben
    german = entwurf.auftrag.sprache == "de"
    yield (
        "Sprache",
        "Language",
        say("German") if german else say("English"),
    )
    yield "Anrede", "Form of address", vorgaben.anrede.capitalize()
    yield "Kurzes Anschreiben", "Short letter", _yes(vorgaben.kurz)
    yield "Eigene Einleitung", "Own opening", vorgaben.einleitung
    yield "Eigener Schluss", "Own closing", vorgaben.schluss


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
    for feld, de, en in (
        ("titel", "Titel", "Title"),
        ("anrede", "Anrede", "Salutation"),
        ("einleitung", "Einleitung", "Opening"),
        ("schluss", "Schluss", "Closing"),
    ):
        before, after = getattr(old.text, feld), getattr(new.text, feld)
        if before != after:
            yield Unterschied(was=Text(de=de, en=en), vorher=_text(before), nachher=_text(after))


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
    listed = list(items) or [_NOTHING]
    return Text(de=joint.join(t.de for t in listed), en=joint.join(t.en for t in listed))


def _times(way: Fahrt | None) -> str | None:
    return f"{way.ab:%H:%M}–{way.an:%H:%M}" if way else None


def _euros(amount: Decimal | None) -> Text | None:
    return None if amount is None else euros(amount)


def _percent(rate: Decimal | None) -> Text | None:
    if rate is None:
        return None
    figure = f"{rate.normalize():f}"
    return Text(de=f"{figure.replace('.', ',')} %", en=f"{figure}%")


def _yes(flag: bool) -> Text:
    return say("yes") if flag else say("no")
