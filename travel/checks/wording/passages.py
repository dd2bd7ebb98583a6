"""The customer's text by author, with what it merely quotes from the draft blanked out."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from travel.checks.quotes import used_quotes
from travel.model.brief import Auftrag
from travel.model.draft import Angebotstext, Auswahl
from travel.vocabulary import label

BLANK = "\ufffc"


class Passages(NamedTuple):
    texter: str
    planner: str
    """The planner's own wording."""
    notes: str
    """Assumptions and exclusions, as kalkulation worded them."""
    labels: str
    """What the planner called a line or a pick-up."""


def passages(auftrag: Auftrag, auswahl: Auswahl, text: Angebotstext) -> Passages:
    vorgaben = auftrag.vorgaben
    own = [words for words in (vorgaben.einleitung, vorgaben.schluss) if words]
    own += vorgaben.zusatzsaetze
    notes = [note(auftrag.sprache) for note in (*auswahl.annahmen, *auswahl.nicht_enthalten)]
    written = [
        text.titel,
        text.anrede,
        *(_blank(part, own) for part in (text.einleitung, text.schluss)),
        text.gruss,
        *(f"{tag.titel}\n{tag.text}" for tag in text.tage),
        *text.leistungen,
        *(line for line in (*text.nicht_enthalten, *text.annahmen) if line not in notes),
        # What became of the wishes repeats the customer, who may have asked for anything.
        *(part.text for part in text.bedingungen if part.id != "wuensche"),
    ]
    names = {name for name in _names(auftrag, auswahl) if name and any(map(str.isalpha, name))}
    labels = [extra.text for extra in vorgaben.zusatzposten if extra.preis >= 0]
    labels += [vorgaben.abholung or "", *vorgaben.zustiege]
    texter, planner, noted = (_blank("\n".join(lines), names) for lines in (written, own, notes))
    return Passages(texter, planner, noted, "\n".join(labels))


def _blank(text: str, quotations: Iterable[str]) -> str:
    for words in sorted(filter(None, map(str.strip, quotations)), key=lambda w: (-len(w), w)):
        first, *rest = text.split(words)
        pieces = [first]
        for piece in rest:
            inside_a_word = pieces[-1][-1:].isalnum() or piece[:1].isalnum()
            pieces += [words if inside_a_word else BLANK, piece]
        text = "".join(pieces)
    return text


def _names(auftrag: Auftrag, auswahl: Auswahl) -> Iterator[str | None]:
    firm, vorgaben, transport = auftrag.veranstalter, auftrag.vorgaben, auswahl.transport
    yield from (firm.name, firm.anschrift, firm.email, transport.name)
    yield from (auftrag.anfrage.kontakt.organisation, *(auftrag.anfrage.kontakt.name or "").split())
    yield from (auftrag.start.name, auftrag.start.name_en, auftrag.ziel.name, auftrag.ziel.name_en)
    yield from ((vorgaben.abholung or "").rstrip("."), *vorgaben.zustiege)
    yield from (extra.text for extra in vorgaben.zusatzposten)
    yield from (punkt.name for punkt in auswahl.programm)
    yield from (wish.wortlaut for wish in auftrag.anforderungen if wish.wert is None)
    yield from (quote.anbieter for quote in used_quotes(auftrag, auswahl))
    for fahrt in filter(None, (transport.hinfahrt, transport.rueckfahrt)):
        yield from (fahrt.von, fahrt.nach)
        yield from (name for zug in fahrt.zuege for name in (zug.name, zug.von, zug.nach))
    if unterkunft := auswahl.unterkunft:
        yield from (unterkunft.name, unterkunft.ort, unterkunft.kategorie)
        if unterkunft.art and label("art", unterkunft.art).de == unterkunft.art:
            yield unterkunft.art[:1].upper() + unterkunft.art[1:]
        if haus := unterkunft.haus:
            yield from (haus.ort.name, haus.ort.name_en)
            yield from (label("merkmal", key)(auftrag.sprache) for key in haus.merkmale)
