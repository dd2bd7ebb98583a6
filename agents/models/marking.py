"""Has a model mark texts, as the trained reader does. Only words of the texts themselves count."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from pydantic import BaseModel, ConfigDict

from agents.models.quoting import locate
from travel.marking import GivenMarks, Kind, Mark, Marked, Reader
from travel.marking.notation import NotationError, parse
from travel.messages import Text, plural

MARKS = """\
`texts` are messages about a group trip. Say what their passages are to the trip. Never compute, \
translate or correct anything: code does that. For each sentence or line that says something about \
this trip, add an entry to `passages`: the text's number, and the sentence copied exactly, with marks \
put in. `[tag words]` marks a value. `{tag words}` marks a demand, and may hold values. Mark each \
message by itself. Leave out small talk, earlier trips, other groups, the size of the club, meetings, \
fees, drivers, and prices that are only repeated from our offer.

Values (no prepositions at the edges):
from: town of departure. to: destination; on a tour each town with a night; a region only if no town \
is named. home: the writer's own town, also in a signature. here: words that put the start at home \
("an unserer Schule"). pickup: a further town where people board. visit: town of an outing or item.
dates: the whole period in one phrase, also if vague. first, last: first or last day named apart; a \
day trip's day is first. length: "3 Nächte", "Tagesfahrt". nights: at one stop of a tour. shift: \
"eine Woche später". longer, shorter: "[longer eine Nacht] dranhängen".
total: number of all who travel. heads: each addend ("[heads 26 Schüler] und [heads ich]", \
"[heads zwölf Paare]"). part: people already counted. join, leave: people to add to or take from an \
earlier number. age: age or school year.
budget: for the whole trip, with its words for limit and basis. cap: a limit for a part only.
board. by: means of travel. singles: single rooms, with their number or for whom. rooms: other rooms \
with a number. access: wheelchair, walker, no stairs. free: free places. out, back: time of leaving \
home, and of leaving for home. keep: the coach stays with the group.
lodging: one kind of house, its stars, a feature or a diet. item: one thing to book for the programme \
(tour, entry, pass, hire, meal out, meeting room), with all words that say what it is. day, time: \
when an item or outing is. who: who takes part in an item, if not all.
name, org: the person to answer, and the group. place, date, number: a bare answer to a question.
A tag ending in "-" is refused, dropped or superseded: "nicht [to- Wien]", "[item- Weinprobe] \
streichen". One ending in "?" is one of several not yet chosen, or a fallback: "[to? Prag] oder \
[to? Wien]".

Demands are all that must be booked, checked or answered beyond start, destination, dates, heads, \
budget, board, means, single rooms, free places, pick-ups and times of leaving: every item, visit, \
lodging, access and cap, and allergies, luggage, deadlines, invoices and implied needs. Take the whole \
clause, with at most one item. must: ordered or planned. wish: nice to have. ask: a question. option: \
an extra outside the price. variant: alternatives to be priced side by side, each with "?".
Example: {must Am [day Dienstag] möchten [who die Schüler] in den [item Zoo]}, {wish [day danach] \
gern ein [item Eis essen]}.

For each item, add an entry to `items`: its marked words, and the name of the row in `catalogue` that \
is what the writer means, or "" if there is none. Never offer a substitute for a named sight. Of rows \
that differ only in being for children or adults, name either."""

_SURELY_A_DEMAND = 0.9


class Answer(BaseModel):
    """Other keys are passed over, since nothing is taken from them."""

    model_config = ConfigDict(json_schema_extra={"additionalProperties": False})


class Passage(Answer):
    text: int
    marked: str


class Proposal(Answer):
    words: str
    name: str


class Marks(Answer):
    passages: tuple[Passage, ...] = ()
    items: tuple[Proposal, ...] = ()


def numbered(texts: Sequence[tuple[str, Kind]]) -> list[dict[str, object]]:
    return [{"number": n, "kind": kind, "text": text} for n, (text, kind) in enumerate(texts, 1)]


def as_reader(
    answer: Marks, texts: Sequence[tuple[str, Kind]], catalogue: Sequence[str], local: Reader
) -> tuple[Reader, tuple[Text, ...]]:
    """A text of which the model marked nothing is left to the local reader."""
    proposals = {one.words: one.name if one.name in catalogue else "" for one in answer.items}
    given, placed = {}, 0
    for number, (text, kind) in enumerate(texts, 1):
        marks: list[Mark] = []
        for passage in (one for one in answer.passages if one.text == number):
            found = _placed(passage.marked, text, marks, proposals)
            placed += found is not None
            marks += found or ()
        if marks:
            given[text] = _beside(Marked(text, _in_order(marks)), local.mark(text, kind), kind)
    lost = len(answer.passages) - placed
    notice = plural(
        "{n} passage that the model named is not in the text, and does not count.",
        "{n} passages that the model named are not in the text, and do not count.",
        lost,
    )
    return GivenMarks(given, local), (notice,) if lost else ()


def _in_order(marks: Sequence[Mark]) -> tuple[Mark, ...]:
    return tuple(sorted(marks, key=lambda mark: (mark.start, -mark.end)))


def _placed(
    written: str, text: str, earlier: Sequence[Mark], proposals: Mapping[str, str]
) -> list[Mark] | None:
    """The passage's marks at their places in the text, where no other mark is yet."""
    try:
        passage = parse(written)
    except NotationError:
        return None
    start = max((mark.end for mark in earlier), default=0)
    span = locate(passage.text, text[start:])
    if span is None:
        start, span = 0, locate(passage.text, text)
    if span is None or any(m.overlaps(start + span.start, start + span.stop) for m in earlier):
        return None
    here = [at for at, char in enumerate(passage.text) if not char.isspace()]
    there = [start + at for at in range(span.start, span.stop) if not text[start + at].isspace()]
    moved = dict(zip(here, there, strict=False))
    marks = []
    for mark in passage.marks:
        if own := [moved[at] for at in range(mark.start, mark.end) if at in moved]:
            proposal = proposals.get(passage.words(mark).strip()) if mark.tag == "item" else None
            marks.append(replace(mark, start=own[0], end=own[-1] + 1, proposal=proposal))
    return marks


def _beside(first: Marked, second: Marked, kind: Kind) -> Marked:
    """What the local reader is sure of is a rival, and a demand that only it has seen is kept."""
    missed = [
        replace(mark, tag="wish")
        for mark in second.marks
        if mark.is_demand
        and mark.certainty >= _SURELY_A_DEMAND
        and not any(one.overlaps(mark.start, mark.end) for one in first.marks)
    ]
    is_sure = not second.rivals and (kind == "request" or not second.is_partial)
    rivals = (second.marks,) if is_sure else ()
    return Marked(first.text, _in_order([*first.marks, *missed]), rivals)
