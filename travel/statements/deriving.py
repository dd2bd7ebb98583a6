"""From the clauses of a statement to preferences."""

from collections.abc import Iterator
from dataclasses import dataclass

from travel.messages import BadInput, say
from travel.model.preference import Vorliebe
from travel.model.request import Thema
from travel.statements.clauses import Clause, clauses
from travel.statements.neighbours import is_dictated, is_undercut, stands_alone
from travel.statements.other_wishes import is_other_wish, without_incidental_terms
from travel.statements.outcome import Ableitung, passed_over
from travel.statements.reach import Reach, reaches
from travel.statements.stance import stances
from travel.language.folding import Folded

LONGEST_STATEMENT = 2000
_AS_EVER = "wie (?:immer|üblich|gewohnt)|as (?:always|usual)"
_ONE_CHOICE = ("verkehrsmittel", "verpflegung", "art", "kategorie")


@dataclass(frozen=True)
class _Leaning:
    thema: Thema
    wert: str | None
    wanted: bool
    clause: int


def derive(statement: str) -> Ableitung:
    """The lasting preferences that a statement plainly states."""
    if len(statement) > LONGEST_STATEMENT:
        raise BadInput(
            say(
                "The statement is longer than {longest_statement} characters. Please shorten it.",
                longest_statement=LONGEST_STATEMENT,
            )
        )
    remark = Folded(statement)
    parts = [without_incidental_terms(clause) for clause in clauses(remark)]
    leanings: list[_Leaning] = []
    skipped: dict[int, str] = {}
    for at, reach in enumerate(reaches(parts)):
        read = _read(parts, at, reach)
        if isinstance(read, str):
            skipped[at] = read
        else:
            leanings += read

    def words(first: int, last: int) -> str:
        return remark.passage(parts[first].span[0], parts[last].span[1])

    vorlieben: list[Vorliebe] = []
    for group in _by_topic(leanings):
        first, last = group[0].clause, group[-1].clause
        if group[0].thema == "sonstiges":
            first, last = _with_its_sentence(parts, skipped, first)
        settled = _settled(group, words(first, last))
        vorlieben += settled
        if not settled:
            skipped |= {leaning.clause: "unclear" for leaning in group}
    notable = {at: why for at, why in skipped.items() if not vorlieben or parts[at].has("term")}
    return Ableitung(
        vorlieben=tuple(dict.fromkeys(vorlieben)),
        uebergangen=tuple(passed_over(words(a, b), why) for a, b, why in _runs(notable)),
    )


def _read(parts: list[Clause], at: int, reach: Reach) -> list[_Leaning] | str:
    """A clause's leanings, or why it has none."""
    clause = parts[at]
    if reach not in ("lasting", "unmarked"):
        return reach
    if clause.is_reason and not clause.has("like", "dislike", "never", "must", "lasting"):
        return "unmarked"
    if is_dictated(parts, at) or (is_other_wish(clause, reach) and stands_alone(parts, at)):
        return [_Leaning("sonstiges", None, True, at)]
    if not clause.has("term") or not _states_a_preference(parts, at, reach):
        return "unmarked"
    read = stances(clause)
    if read is None or (any(wanted for _, wanted in read) and is_undercut(parts, at)):
        return "unclear"
    return [
        _Leaning(term.thema, term.wert, wanted, at)
        for token, wanted in read
        for term in (token.terms if wanted else token.terms[:1])
    ]


def _states_a_preference(parts: list[Clause], at: int, reach: Reach) -> bool:
    clause = parts[at]
    praised = any(not cue.matches(_AS_EVER) for cue in clause.of("praise"))
    if praised and not clause.has("like", "want", "must", "dislike"):
        return False
    if reach == "lasting" or clause.has("like", "dislike", "must", "over", "switch"):
        return True
    # "Die kriegt man in keinen Zug, die wollen ihren Bus"
    if (
        clause.is_indispensable
        or clause.is_verdict
        or (clause.has("want") and clause.says("ihren", "ihre", "ihr"))
    ):
        return True
    # "Die Gruppe bevorzugt die Bahn, keinen Bus"
    kin = [part for part in parts[:at] if part.sentence == clause.sentence and part.has("term")]
    return any(part.has("like", "dislike", "must") for part in kin) and not clause.has("word")


def _by_topic(leanings: list[_Leaning]) -> list[list[_Leaning]]:
    groups: dict[object, list[_Leaning]] = {}
    for leaning in leanings:
        apart = None if leaning.thema in _ONE_CHOICE else leaning.wert or leaning.clause
        groups.setdefault((leaning.thema, apart), []).append(leaning)
    return list(groups.values())


def _settled(group: list[_Leaning], wortlaut: str) -> list[Vorliebe]:
    """Nothing, if the statement contradicts itself. Of two favourites neither is stored."""
    wanted = list(dict.fromkeys(leaning.wert for leaning in group if leaning.wanted))
    avoided = list(dict.fromkeys(leaning.wert for leaning in group if not leaning.wanted))
    if set(wanted) & set(avoided) or (len(wanted) > 1 and not avoided):
        return []
    favourite = wanted[0] if len(wanted) == 1 else None
    first = avoided[0] if avoided else None
    stored = Vorliebe(thema=group[0].thema, bevorzugt=favourite, vermeidet=first, wortlaut=wortlaut)
    # A topic holds one of each. What is said beyond that is kept in the planner's words.
    beyond = len(wanted) > 1 or len(avoided) > 1
    return [stored, Vorliebe(thema="sonstiges", wortlaut=wortlaut)] if beyond else [stored]


def _with_its_sentence(parts: list[Clause], skipped: dict[int, str], at: int) -> tuple[int, int]:
    """A wish in the planner's words keeps the clauses that may qualify it."""

    def belongs(index: int) -> bool:
        return (
            0 <= index < len(parts)
            and parts[index].sentence == parts[at].sentence
            and not parts[index].has("term", "praise")
            and skipped.get(index, "unmarked") == "unmarked"
        )

    first = last = at
    while belongs(first - 1):
        first -= 1
    while belongs(last + 1):
        last += 1
    return first, last


def _runs(skipped: dict[int, str]) -> Iterator[tuple[int, int, str]]:
    """Neighbours that were passed over for one reason are named together."""
    for first, why in sorted(skipped.items()):
        if skipped.get(first - 1) != why:
            last = first
            while skipped.get(last + 1) == why:
                last += 1
            yield first, last, why
