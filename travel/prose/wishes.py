"""The answer to each of the customer's points. Stored preferences are the operator's notes."""

import re
from collections.abc import Iterator
from typing import Literal

from travel.briefing.charged_points import charged_in
from travel.model.options import Abgleich
from travel.model.request import Anforderung
from travel.prose.own_words import is_no_wish, item_name, whole_sentence
from travel.prose.subjects import FREE_PLACES, Subject, subject_of
from travel.prose.trip import Trip
from travel.prose.voice import Voice, capital, lines
from travel.prose.wished_for import WISHED_FOR
from travel.vocabulary import label

Outcome = Literal["included", "arranged", "impossible"]

_ON_REQUEST = {
    *("vegetarisch", "vegan", "glutenfrei", "laktosefrei", "halal", "koscher", "lunchpaket"),
    *("tagungsraum", "probenraum", "gruppenraum", "beamer", "bettwaesche", "haustiere"),
    *("fahrradkeller", "skikeller", "parkplatz", "busparkplatz", "alleinbelegung"),
}
"""What a house may well do when it is asked, though its rate sheet does not list it."""
_GAP = "\ufffc"


def wishes(trip: Trip) -> str | None:
    """A sentence a line, the good news first. Things with the same answer share one."""
    say = trip.say
    own = [one for one in trip.auswahl.abgleich if _is_told(trip, one)]
    outcomes: tuple[Outcome, ...] = ("included", "arranged", "impossible")
    by_a_term = {one.anforderung.wortlaut for one in own if _thing(say, one.anforderung)}
    things: dict[str, list[str]] = {}
    rest: dict[str, list[str]] = {}
    for one in sorted(own, key=lambda one: outcomes.index(_outcome(one))):
        wish, outcome = one.anforderung, _outcome(one)
        if thing := _thing(say, wish):
            things.setdefault(_sentence(trip, wish, outcome, _GAP), []).append(thing)
        elif not (_is_doubtful(one) or charged_in(trip.auswahl, wish)) and (
            name := item_name(wish)
        ):
            things.setdefault(_of_items(say, outcome), []).append(name)
        elif wish.wortlaut in by_a_term and not wish.muss:
            continue
        elif subject := subject_of(wish.wortlaut):
            things.setdefault(_about(trip, subject, outcome), []).append(say.spell(subject.name))
        elif sentence := _to_their_sentence(say, wish, outcome):
            things.setdefault(sentence, [])
        else:
            rest.setdefault(_in_general(say, outcome), [])
    told = (
        sentence.replace(_GAP, _series(say, named)) if named else sentence
        for sentence, named in (things | rest).items()
    )
    return lines(*map(capital, told)) or None


def _series(say: Voice, names: list[str]) -> str:
    """Names that hold an "and" of their own are kept apart from the last."""
    *first, last = dict.fromkeys(names)
    if first and any(re.search(r" (?:und|and) ", name) for name in (first[-1], last)):
        return say("{things} as well as {last}", things=", ".join(first), last=last)
    return say.series((*first, last))


def answers(trip: Trip) -> Iterator[str]:
    """The planner's answers, each led in by what it is about."""
    say = trip.say
    asked = {one.kennung: one for one in trip.auftrag.anforderungen if one.von == "anfrage"}
    for kennung, answer in trip.answers.items():
        wish = asked.get(kennung)
        subject = wish and subject_of(wish.wortlaut)
        if about := (wish and _thing(say, wish)) or (subject and say.spell(subject.name)):
            yield say("As for {subject}: {answer}", subject=about, answer=answer)
        else:
            yield _after_their_words(say, wish, answer) or answer


def _is_told(trip: Trip, abgleich: Abgleich) -> bool:
    wish, met = abgleich.anforderung, abgleich.stand == "erfuellt"
    if wish.von != "anfrage" or wish.kennung in trip.answers:
        return False  # the letter gives the planner's answer, and that may be no
    if met and wish.thema in ("verkehrsmittel", "verpflegung", "sonstiges"):
        return False  # these stand among the services
    subject, sums = subject_of(wish.wortlaut), trip.auswahl.kalkulation
    is_granted = trip.auftrag.anfrage.freiplaetze == sums.personen - sums.zahlende
    if wish.wert is None and is_granted and not wish.muss and subject is FREE_PLACES:
        return False  # so do these
    if wish.wert is None and is_no_wish(wish.wortlaut) and (subject is None or subject.broad):
        return False
    if wish.wert is None and abgleich.stand == "verzichtet":
        # Waiving is also the planner's way to strike a question, or what was taken for a wish.
        return wish.muss and not wish.frage
    if wish.wert is None and _is_doubtful(abgleich):
        return subject is not None and not subject.broad
    return True


def _is_doubtful(abgleich: Abgleich) -> bool:
    return abgleich.anforderung.vermutet and abgleich.stand != "bestaetigt"


def _outcome(abgleich: Abgleich) -> Outcome:
    wish = abgleich.anforderung
    if abgleich.stand in ("erfuellt", "bestaetigt"):
        return "included"
    on_request = wish.thema == "merkmal" and wish.wert in _ON_REQUEST and not wish.verneint
    if abgleich.stand == "offen" or (abgleich.stand == "verfehlt" and on_request):
        return "arranged"
    return "impossible"


def _thing(say: Voice, wish: Anforderung) -> str | None:
    if wish.wert is None or wish.thema == "sonstiges":
        return None
    bare = label(wish.thema, wish.wert)
    if wish.thema == "kategorie":
        return say("a house of the category {stars}", stars=bare)
    return say.spell(WISHED_FOR.get(wish.thema, {}).get(wish.wert, bare))


def _sentence(trip: Trip, wish: Anforderung, outcome: Outcome, thing: str) -> str:
    say = trip.say
    if wish.verneint:
        return {
            "included": say("As you asked, we have planned without {thing}.", thing=thing),
            "arranged": say("We will see whether we can do without {thing}.", thing=thing),
            "impossible": say("We are sorry that we cannot do without {thing}.", thing=thing),
        }[outcome]
    if outcome == "included":
        return say("As you asked, we have provided for {thing}.", thing=thing)
    if outcome == "arranged" and trip.houses and wish.thema == "merkmal" and wish.wert != "hublift":
        return say("We will gladly ask the house to arrange {thing}.", thing=thing)
    if outcome == "arranged":
        return say("We will gladly look into {thing} for you.", thing=thing)
    if wish.thema == "programm":
        return say("We are sorry that we could not include {thing}.", thing=thing)
    return say("We are sorry that we cannot promise {thing} on this trip.", thing=thing)


def _of_items(say: Voice, outcome: Outcome) -> str:
    """The names follow a colon, where they need no article and no case."""
    return {
        "included": say("As you asked, we have also included: {items}.", items=_GAP),
        "arranged": say(
            "We will gladly look into the following, which is not yet in the price: {items}.",
            items=_GAP,
        ),
        "impossible": say("We are sorry that we could not include this: {items}.", items=_GAP),
    }[outcome]


def _about(trip: Trip, subject: Subject, outcome: Outcome) -> str:
    say = trip.say
    if outcome == "included":
        return say("As for {subject}, we have taken your wish into account.", subject=_GAP)
    if outcome == "impossible":
        return say("As for {subject}, we are sorry that we cannot meet every wish.", subject=_GAP)
    if subject.for_the_house and trip.houses:
        return say("As for {subject}, we will gladly arrange things with the house.", subject=_GAP)
    return say("As for {subject}, we will gladly settle the details with you.", subject=_GAP)


def _to_their_sentence(say: Voice, wish: Anforderung, outcome: Outcome) -> str | None:
    answer = {
        "included": say("We have taken this into account."),
        "arranged": say("We will gladly settle this with you."),
        "impossible": say("We are sorry that this is not possible on this trip."),
    }[outcome]
    return _after_their_words(say, wish, answer)


def _in_general(say: Voice, outcome: Outcome) -> str:
    return {
        "included": say("We have taken your further wishes into account."),
        "arranged": say("We will gladly settle your remaining wishes with you in person."),
        "impossible": say(
            "We are sorry that we cannot meet all your further wishes; please ask us."
        ),
    }[outcome]


def _after_their_words(say: Voice, wish: Anforderung | None, answer: str) -> str | None:
    """For a yes or no that would mean nothing alone. Only a whole sentence is ever repeated."""
    words = whole_sentence(wish.wortlaut) if wish and not wish.vermutet else None
    return say("You wrote: “{words}” – {answer}", words=words, answer=answer) if words else None
