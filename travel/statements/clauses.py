"""The clauses of a remark."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import takewhile

from travel.statements.tokens import Token, Tokens
from travel.language.folding import Folded
from travel.language.clauses import sentences

NEGATIVE = ("never", "negation", "dislike", "complaint")
_CONJUNCTIONS = frozenset(("but", "sondern", "weil", "because", "obwohl", "although"))
_REASON = frozenset(("weil", "wegen", "denn", "aufgrund", "because", "since", "due", "obwohl"))
_LACKING = "ohne|unter|without|below|(?:et)?was anderes als|anders als|anything other than"
_THAN = frozenset(("als", "than", "statt", "anstatt", "rather than", "instead of"))
_BACKGROUND = (
    r"(?:nach|seit) (?:de[mrn]|all|zwei|drei|vier|mehreren|vielen|\d+)\b|wegen|aufgrund|trotz|"
    r"als (?!ob|dass|letzte)\w{6,}$|(?:after|since|despite) the"
)
_VERB = (
    r"will|wollen|möchten?|soll(?:en)?|muss|müssen|fährt|fahren|reis(?:t|en)|nimmt|nehmen|"
    r"buch(?:t|en)|bevorzug(?:t|en)|meide[nt]|kommt|geht|ist|sind|hat|haben|nur noch|immer|they|we"
)
_AND = frozenset(("und", "and"))
_LISTING = _AND | {"oder", "or", "noch", "nor"}


@dataclass
class Clause:
    sentence: int
    question: bool
    tokens: list[Token] = field(default_factory=list)

    def has(self, *kinds: str) -> bool:
        return any(token.kind in kinds for token in self.tokens)

    def of(self, *kinds: str) -> list[Token]:
        return [token for token in self.tokens if token.kind in kinds]

    def says(self, *words: str) -> bool:
        return any(token.text in words for token in self.tokens)

    @property
    def span(self) -> tuple[int, int]:
        return self.tokens[0].von, self.tokens[-1].bis

    @property
    def is_reason(self) -> bool:
        return self.tokens[0].text in _REASON or self.tokens[0].text == "da"

    @property
    def is_verdict(self) -> bool:
        """ "Bahn ja", "Bus nein", "rail only"."""
        kinds = [token.kind for token in self.tokens]
        return len(kinds) == 2 and kinds[0] == "term" and self.says("nein", "only")

    @property
    def is_indispensable(self) -> bool:
        """ "Ohne Sauna geht nichts", "unter vier Sternen buchen die nicht"."""
        lacking = [at for at, token in enumerate(self.tokens) if token.matches(_LACKING)]
        rest = Clause(self.sentence, self.question, self.tokens[lacking[0] :] if lacking else [])
        return rest.has("term") and rest.has("negation", "never")

    @property
    def is_bare(self) -> bool:
        """Nothing but terms, so that it leans on its neighbour."""
        return self.has("term") and all(token.kind in ("term", "filler") for token in self.tokens)


def clauses(remark: Folded) -> list[Clause]:
    tokens = Tokens(remark)
    found: list[Clause] = []
    for number, (von, bis) in enumerate(sentences(remark.text)):
        question = "?" in remark.text[von:bis]
        runs = map(_without_background, _runs(list(tokens.between(von, bis))))
        parts = [Clause(number, question, run) for run in runs]
        found += _labels_joined(_lists_joined([part for part in parts if part.tokens]), remark)
    return found


def _runs(tokens: list[Token]) -> Iterator[list[Token]]:
    run: list[Token] = []
    for at, token in enumerate(tokens):
        named = any(earlier.kind == "term" for earlier in run)
        if token.kind == "mark":
            if named and any(ahead.text in _THAN for ahead in tokens[at + 1 : at + 2]):
                continue
            yield run
            run = []
        elif token.text in _CONJUNCTIONS or (named and _new_thought(tokens, at)):
            yield run
            run = [token]
        else:
            run.append(token)
    yield run


def _without_background(run: list[Token]) -> list[Token]:
    """In "Nach dem Ärger mit der Bahn wollen sie …", all before the verb only says why."""
    if not re.match(_BACKGROUND, " ".join(token.text for token in run[:2])):
        return run
    verb = next((at for at, token in enumerate(run) if token.matches(_VERB)), 0)
    compares = run[0].text == "als" and run[1].kind == "term"
    if compares or any(token.kind == "once" for token in run[:verb]):
        return run
    return [replace(token, kind="filler") for token in run[:verb]] + run[verb:]


def _new_thought(tokens: list[Token], at: int) -> bool:
    """An "und" that a cue follows before the next term does not merely list."""
    if tokens[at].text not in _AND:
        ahead = takewhile(lambda token: token.kind != "mark", tokens[at + 1 :])
        rest = {token.kind for token in ahead}
        if tokens[at].text == "aber":
            return bool(rest & {"term", "once"})
        # A reason at the end is cut off. One in the middle stays, for what follows belongs here.
        return tokens[at].text in _REASON and rest <= {"word", "filler", "complaint", "term"}
    following = next((token for token in tokens[at + 1 :] if token.kind != "filler"), None)
    if following is None or following.kind != "term":
        return True
    ahead = takewhile(lambda token: token.kind != "mark", tokens[at + 1 :])
    verbs = ("like", "want", "must", "lasting", "once")
    return any(token.kind in (*NEGATIVE, "once") for token in ahead) and any(
        token.kind in verbs for token in tokens[:at]
    )


def _labels_joined(parts: list[Clause], remark: Folded) -> list[Clause]:
    """Nor does the colon of "Bevorzugt: Bus" or "Bus: nie wieder"."""
    joined: list[Clause] = []
    for part in parts:
        before = joined[-1] if joined else None
        if before and ":" in remark.text[before.span[1] : part.span[0]]:
            pair = (before, part)
            if any(c.is_bare for c in pair) and not all(
                c.has("term", "word", "praise") for c in pair
            ):
                before.tokens += part.tokens
                continue
        joined.append(part)
    return joined


def _lists_joined(parts: list[Clause]) -> list[Clause]:
    """The commas of "keine Hostels, Pensionen oder Hütten" part no clauses."""
    joined: list[Clause] = []
    for part in reversed(parts):
        after = joined[-1] if joined else None
        if after and after.is_bare and after.says(*_LISTING) and part.tokens[-1].kind == "term":
            after.tokens[:0] = part.tokens
        else:
            joined.append(part)
    return joined[::-1]
