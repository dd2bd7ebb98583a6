"""Lets a model write around placeholders, so that no figure or supplier comes from the model."""

import re
from collections.abc import Mapping

from travel.messages import BadInput, say
from travel.model.brief import Auftrag
from travel.model.draft import Auswahl
from travel.model.labels import VERKEHRSMITTEL, VERPFLEGUNG
from travel.prose import programme
from travel.prose.trip import Trip

_LONGEST = 20_000
_PLACEHOLDER = re.compile(r"\{\{\s*(\w+)\s*\}\}|\{\s*(\w+)\s*\}")
# Figures that are no number words by themselves. "May" is left out, being a verb too.
_FIGURE = re.compile(
    r"[€$£%]|\b(?:euros?|prozent|percent|dutzend|dozen|hundreds?|thousands?"
    r"|(?:ein|zwei|drei|vier|fünf|sechs|sieben|acht|neun|zehn|elf|zwölf|\w{3,4}zehn)"
    r"-?(?:tägig|stündig|wöchig|köpfig|sterne)\w*"
    r"|januar|februar|märz|april|mai|juni|juli|august|september|oktober|november|dezember"
    r"|january|february|march|june|july|october|december)\b",
    re.IGNORECASE,
)


def placeholders(auftrag: Auftrag, auswahl: Auswahl) -> dict[str, str]:
    """The facts that a letter may name, spelt for the customer. Counts are bare numbers."""
    trip = Trip(auftrag, auswahl)
    say, kalkulation = trip.say, auswahl.kalkulation
    values = {
        "veranstalter": auftrag.veranstalter.name,
        "start": trip.start,
        "ziel": say.series(dict.fromkeys(map(say.place, trip.stops))),
        "anreise": say.day(auftrag.anreise),
        "abreise": say.day(auftrag.abreise),
        "personen": str(kalkulation.personen),
        "verkehrsmittel": VERKEHRSMITTEL[auswahl.transport.verkehrsmittel](say.sprache),
        "preis_pro_person": say.euros(kalkulation.preis_pro_person),
        "gesamtpreis": say.euros(kalkulation.gesamtpreis),
    }
    if trip.houses:
        values["unterkunft"] = say.series(dict.fromkeys(house.name for _, house in trip.houses))
        values["naechte"] = str(auftrag.naechte)
        boards = (say.spell(VERPFLEGUNG[house.verpflegung]) for _, house in trip.houses)
        values["verpflegung"] = say.series(dict.fromkeys(boards))
    if kalkulation.ez_zuschlag:
        values["ez_zuschlag"] = say.euros(kalkulation.ez_zuschlag)
    if planned := programme.included(trip):
        values["programm"] = say.series(planned)
    return values


def fill(template: str, values: Mapping[str, str]) -> str:
    """Puts the values in for each `{name}`. What a value contains is never read as a template."""
    if len(template) > _LONGEST:
        raise BadInput(
            say("The text is longer than {longest} characters. Shorten it.", longest=_LONGEST)
        )
    own_words = _PLACEHOLDER.sub(" | ", template)
    names = (found[1] or found[2] for found in _PLACEHOLDER.finditer(template))
    unknown = [f"{{{name}}}" for name in names if name not in values]
    unknown += re.findall(r"[{}][^{}\s]{0,30}", own_words)
    known = ", ".join(f"{{{name}}}" for name in values)
    if unknown:
        raise BadInput(
            say(
                '"{unknown}" is no placeholder. There are: {known}.',
                unknown=unknown[0],
                known=known,
            )
        )
    if figure := _own_figure(own_words):
        raise BadInput(
            say(
                'The text states "{figure}" itself. Figures and dates come only from: {known}.',
                figure=figure,
                known=known,
            )
        )
    return _PLACEHOLDER.sub(lambda found: values[found[1] or found[2]], template)


def _own_figure(words: str) -> str | None:
    from text_to_num import alpha2digit  # type: ignore[import-untyped]

    if found := _FIGURE.search(words):
        return found[0]
    for word in dict.fromkeys(re.findall(r"\w+", words)):
        if any(letter.isnumeric() for letter in word):
            return str(word)
        for language in ("de", "en"):
            # One is also the article, and "first" or "erste" seldom counts anything.
            if re.findall(r"\d+", alpha2digit(word, language, threshold=0)) not in ([], ["1"]):
                return str(word)
    return None
