"""Where the trip starts and where it goes."""

from collections.abc import Iterator

from travel.messages import BadInput
from travel.model.request import Frage
from travel.places import Ort, resolve_place
from travel.reading import questions
from travel.reading.candidate import Candidate, Weight
from travel.reading.message import Message, Span, span_of
from travel.reading.recognisers.where import namesakes
from travel.reading.recognisers.where.evidence import HOME_COUNTRIES
from travel.reading.recognisers.where.goals import assigned
from travel.reading.recognisers.where.names import Name, names
from travel.reading.recognisers.where.place_asides import is_aside, is_off
from travel.reading.recognisers.where.place_doubts import place_doubts
from travel.reading.recognisers.where.roles import (
    GOAL,
    MAYBE_GOAL,
    NO_CUE,
    Cast,
    Role,
    cast,
)
from travel.reading.stance import is_denied


def places(message: Message) -> Iterator[Candidate]:
    mentioned = names(message)
    named = list(cast(message, mentioned))
    given_up = {feld: one.name for one in named if (feld := _given_up(message, one.name))}
    meant = [
        Cast(one.name, _without_cue(message, one.name, given_up))
        if one.role == NO_CUE or _picks_start(message, one, given_up)
        else one
        for one in named
        if not is_aside(message, one.name)
    ]
    ends, further = assigned(message, meant)
    found = [_candidate(message, one, mentioned) for one in ends]
    yield from found
    yield from (Candidate("weitere_ziele", message.wording(n.span), n.span) for n in further)
    in_body = [one for one in found if not message.is_subject(one.span)]
    renewed = {one.feld for one in in_body if one.weight > Weight.GUESS}
    for feld in given_up.keys() - renewed:
        yield Candidate(feld, questions.missing(feld), given_up[feld].span, Weight.IMPLIED)
    yield from _from_signature(message)
    yield from place_doubts(message, found, mentioned)
    for name, role in named:
        if name.is_plain or (name.found and role.feld in questions.REQUIRED):
            message.take(name.span)


def _given_up(message: Message, name: Name) -> str | None:
    """The field whose known value the writer now rules out."""
    known = {"ziel": message.known.ziel_punkt, "start_ort": message.known.start_punkt}
    feld = next((feld for feld, ort in known.items() if ort in name.orte), None)
    is_replaced = is_denied(message, name.span) or message.before(name.span, "replaces|ersetzt")
    return feld if is_replaced or (feld == "ziel" and is_off(message, name)) else None


def _picks_start(message: Message, one: Cast, given_up: dict[str, Name]) -> bool:
    """ "Dann nehmen wir Hof" picks a goal, unless the start is what is being talked about."""
    if one.role != Role("ziel", Weight.IMPLIED) or not message.known.ziel or "ziel" in given_up:
        return False
    return bool(given_up) or (message.asks("start_ort") and message.is_alone(one.name.span))


def _without_cue(message: Message, name: Name, given_up: dict[str, Name]) -> Role:
    """A bare name may be a short answer or a replacement. Failing that, it may be the goal."""
    known = message.known
    if not name.found or name.orte[0] in (known.start_punkt, known.ziel_punkt):
        return NO_CUE
    is_alone = message.is_alone(name.span) and (name.is_plain or len(message.text) < 80)
    if given_up and (name.is_plain or is_alone):
        return Role("ziel" if "ziel" in given_up else "start_ort")
    if is_alone and (asked := _open_to(message, name)):
        return NO_CUE if asked[1:] else Role(asked[0], Weight.IMPLIED)
    if is_alone and known.ziel and message.before(name.span, "lieber|doch|besser|rather|nein,|no,"):
        return GOAL
    if message[name.span][0].isdecimal():
        return NO_CUE  # an address
    is_dated = message.uses_capitals and message.stands(name.span, r"in|\w+: @ <dated>")
    is_located = (
        (is_dated and not name.is_word)
        or (name.is_sizeable and message.before(name.span, "in"))
        or (
            "town" in name.traits
            and (
                message.is_alone(name.span)
                or message.stands(
                    name.span, "auf|im|für|for|wunsch|<trip>|<lodging> @", "@ <dated>"
                )
                or _is_among_facts(message, name)
            )
        )
    )
    return (
        MAYBE_GOAL if is_located or (name.is_plain and not _is_surname(message, name)) else NO_CUE
    )


def _is_among_facts(message: Message, name: Name) -> bool:
    """A small town's name has no article before it, as a noun would."""
    is_noun = message.before(name.span, "<determiner>") or not message.uses_capitals
    sentence = message.sentence(name.span)
    is_inside = name.span.von > sentence.von + 1 and not message.is_free(sentence)
    is_domestic = name.orte[0].land in HOME_COUNTRIES
    return is_inside and is_domestic and not is_noun and not _is_surname(message, name)


def _open_to(message: Message, name: Name) -> list[str]:
    """The questions that it could answer: those that list it, or else those that list none."""
    asked = [frage for frage in message.asked if frage.feld in ("start_ort", "ziel")]
    spelled = {questions.spelled(ort) for ort in name.orte}
    listing = [frage for frage in asked if not spelled.isdisjoint(frage.kandidaten)]
    unlisted = [frage for frage in asked if not frage.kandidaten]
    return [frage.feld for frage in listing or unlisted or asked]


def _is_surname(message: Message, name: Name) -> bool:
    is_last = len(message.text) < name.span.bis + 5
    if is_last and message.has("<farewell>", Span(max(name.span.von - 25, 0), name.span.von)):
        return True
    lead = message.before(name.span, r"(?!<no_first_name> )[^\W\d]{1,10}\.? ")
    opens_sentence = lead and lead.start() <= message.sentence(name.span).von + 1
    if opens_sentence and message.after(name.span, r"[,:]? ?[\w(]+"):
        return False
    is_capital = lead and message.wording(span_of(lead))[0].isupper()
    return bool(is_capital) and "famous" not in name.traits


def _candidate(message: Message, one: Cast, named: list[Name]) -> Candidate:
    name, (feld, weight) = one
    if name.found and feld == "ziel" and message.is_subject(name.span):
        weight = max(weight, Weight.IMPLIED)
    elif not name.found and not message.before(name.span, "<surely_a_place>"):
        weight = Weight.GUESS
    return Candidate(feld, _place(message, name, feld, named), name.span, weight)


def _place(message: Message, name: Name, feld: str, named: list[Name]) -> Ort | Frage:
    if not name.found:
        try:
            return resolve_place(message.wording(name.span))
        except BadInput as unknown:
            return questions.implausible(feld, unknown.text)
    ort = namesakes.meant(message, name, named, is_home=feld == "start_ort")
    return ort or questions.ambiguous(feld, name.orte)


def _from_signature(message: Message) -> Iterator[Candidate]:
    """Its town counts only if the text points to it: "Abfahrt an unserer Schule"."""
    if pointer := next(message.find_all("<from_home>"), None):
        for ort in namesakes.signed(message):
            yield Candidate("start_ort", ort, span_of(pointer), Weight.GUESS)
