"""The questions to a customer, and the reply that asks them all at once."""

import re
from collections.abc import Sequence
from datetime import date

from travel import messages
from travel.messages import Text, say
from travel.model.request import Beleg, Frage, Lesung
from travel.model.tour_operator import Veranstalter
from travel.places import Ort, distinct_name
from travel.vocabulary import label

REQUIRED = ("start_ort", "ziel", "anreise", "abreise", "personen")
COMPARED = (*REQUIRED, "budget_pro_person", "verpflegung", "verkehrsmittel", "einzelzimmer")
MOST_CHOICES = 8
# A stored question has only its words to show why it was asked. The English is not translated.
_ATTACHED = "”, but the attachment "
_PAST = re.compile(r"(\d+)\.(\d+)\.(\d+) is in the past\.$")

_ASKING = {
    "start_ort": say("Where does the trip start?"),
    "ziel": say("Where would you like to go?"),
    "anreise": say("On which day do you set out?"),
    "abreise": say("On which day do you travel back?"),
    "personen": say("How many people are travelling, including any accompanying adults?"),
    "budget_pro_person": say("What is your budget per person, in euros?"),
    "verpflegung": say("Which meals would you like?"),
    "verkehrsmittel": say("How would you like to travel?"),
    "einzelzimmer": say("How many single rooms do you need?"),
    "kinder": say("How many of the travellers are children?"),
    "zimmer": say("Which rooms are needed?"),
    "klassen": say("Who is travelling?"),
    "stationen": say("Where do you stay, and for how many nights?"),
    "programm": say("What is the programme?"),
    "ausfluege": say("Which outings would you like?"),
    "varianten": say("Which variants would you like?"),
}
FIELDS = tuple(_ASKING)
"""Those that can be asked for, in the order of asking."""


def missing(feld: str) -> Frage:
    return Frage(feld=feld, grund="fehlt", text=_ASKING[feld])


def ambiguous(feld: str, werte: Sequence[object]) -> Frage:
    choices = tuple(dict.fromkeys(map(spelled, werte)))[:MOST_CHOICES]
    listed = "; ".join(choices)
    why = say("It could be: {listed}.", listed=listed)
    return Frage(feld=feld, grund="mehrdeutig", text=_with(feld, why), kandidaten=choices)


def doubt(feld: str, options: Sequence[tuple[object, Beleg]]) -> Frage:
    """For the planner, who sees each candidate beside its passage."""
    cited = {spelled(wert): beleg for wert, beleg in reversed(options[:MOST_CHOICES])}
    frage = ambiguous(feld, [wert for wert, _ in options[:MOST_CHOICES]])
    stellen = tuple(cited[choice] for choice in frage.kandidaten)
    return frage.model_copy(update={"zweifel": True, "stellen": stellen})


def unsure(feld: str, words: str) -> Frage:
    """The words name no one value."""
    return Frage(feld=feld, grund="mehrdeutig", text=_with(feld, you_write(words[:120])))


def you_write(words: str) -> Text:
    return say("You write “{words}”.", words=words)


def contradictory(feld: str, why: Text, werte: Sequence[object] = ()) -> Frage:
    choices = tuple(map(spelled, werte))
    return Frage(feld=feld, grund="widerspruch", text=_with(feld, why), kandidaten=choices)


def implausible(feld: str, why: Text) -> Frage:
    return Frage(feld=feld, grund="unplausibel", text=_with(feld, why))


def past(feld: str, day: date) -> Frage:
    return implausible(feld, say("{day} is in the past.", day=spelled(day)))


def is_about_past(frage: Frage) -> bool:
    return past_day(frage) is not None


def past_day(frage: Frage) -> date | None:
    found = _PAST.search(frage.text.en)
    return date(*map(int, reversed(found.groups()))) if found else None


def against_attachment(feld: str, name: str, werte: Sequence[object]) -> Frage:
    """The mail's value comes first."""
    here, there = (_in_words(feld, wert) for wert in werte)
    why = say(
        "You write “{here}”, but the attachment {name} says “{there}”.",
        here=here,
        name=name,
        there=there,
    )
    return contradictory(feld, why, werte)


def _in_words(feld: str, wert: object) -> Text | str:
    if feld == "verpflegung":
        return label("verpflegung", str(wert))
    return label("verkehrsmittel", str(wert)) if feld == "verkehrsmittel" else spelled(wert)


def is_about_attachment(frage: Frage) -> bool:
    return _ATTACHED in frage.text.en


def _with(feld: str, why: Text) -> Text:
    return say("{asking} {why}", asking=_ASKING[feld], why=why)


def reason(frage: Frage) -> Text:
    """Why it is asked, without the question itself."""
    return Text(de=frage.text.de.partition("? ")[2], en=frage.text.en.partition("? ")[2])


def spelled(wert: object) -> str:
    """As `set_fields` takes it."""
    if isinstance(wert, Ort):
        return distinct_name(wert)
    return messages.day(wert).de if isinstance(wert, date) else str(wert)


def asked_of_the_customer(lesung: Lesung) -> tuple[str, ...]:
    return tuple(frage.feld for frage in lesung.fragen if not frage.zweifel)


def with_history(before: Lesung, after: Lesung) -> Lesung:
    """The reply that was ready before may have been sent, and be answered by its numbers."""
    asked = asked_of_the_customer(before)
    if len(asked) < 2 or asked == asked_of_the_customer(after):
        return after
    return after.model_copy(update={"fragelisten": (*before.fragelisten, asked)[-MOST_CHOICES:]})


def reply_to_customer(lesung: Lesung, veranstalter: Veranstalter) -> str:
    """Empty if there is nothing to ask."""
    sprache, name = lesung.anfrage.sprache, lesung.anfrage.kontakt.name
    asked = [frage.text(sprache) for frage in lesung.fragen if not frage.zweifel]
    if not asked:
        return ""
    listed = "\n".join(f"{n}. {text}" for n, text in enumerate(asked, 1)) if asked[1:] else asked[0]
    to = f" {name}" if name else ""
    return say(
        "Hello{to},\n\nThank you for your enquiry. To prepare your offer, we still need to "
        "know:\n\n{listed}\n\nKind regards,\n{name}\n",
        to=to,
        listed=listed,
        name=veranstalter.name,
    )(sprache)
