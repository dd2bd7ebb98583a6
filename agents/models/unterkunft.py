"""unterkunft with a model: it tells which of the houses' features meet a free-text wish."""

from collections.abc import Sequence
from dataclasses import replace

from agents.contract.work import Aufgabe, Work
from agents.models.agent import ModelAgent
from agents.models.asking import Question, ask
from agents.models.faults import Unusable
from agents.models.matched_search import Matches, find_with
from agents.rules.notes import as_found
from agents.rules.unterkunft import UnterkunftAgent, lodging_briefs
from memory.team.view import View
from travel.model.brief import Auftrag
from travel.model.request import Anforderung
from travel.model.values import Value
from travel.vocabulary import label

MOST_FEATURES = 200
_FEATURE_WORDS, _FEATURE_LETTERS = 4, 40
"""Anything longer is a supplier's prose, not the name of a feature."""
_COUNTED = ("barrierefrei", "hublift", "doppelzimmer", "mehrbettzimmer")
"""Judged by the sheets' figures, which no word replaces."""


class Match(Value):
    wish: int
    feature: str


class Matching(Value):
    matches: tuple[Match, ...]


QUESTION = Question(
    "unterkunft",
    "A group has `wishes` for its trip, by number. The houses at its destination list `features`. "
    "Name each pair of a wish and a feature that clearly fulfils it, the feature copied exactly. "
    "Most wishes have no such feature: leave those out.",
    Matching,
)


class ModelUnterkunft(ModelAgent, UnterkunftAgent):
    """The model sees no house and no price, and has no say on a must."""

    async def work(self, task: Aufgabe, view: View) -> Work:
        briefs, sources = lodging_briefs(view), self.tools.sources
        auftrag, towns = briefs[0], dict.fromkeys(q.ort for one in briefs for q in one.quartiere)
        extracts = [await sources.rates.extract(auftrag.start, town) for town in towns]
        houses = (haus for katalog in extracts for haus in katalog.haeuser)
        listed = dict.fromkeys(key for haus in houses for key in haus.merkmale)
        wishes, features = _open_wishes(auftrag, list(listed)), _by_name(list(listed), auftrag)
        if not (wishes and features):
            return await super().work(task, view)
        data = {"wishes": {n: w.wortlaut for n, w in enumerate(wishes, 1)}, "features": [*features]}
        matches, used = await ask(
            self.model, QUESTION, view, data, lambda answer: _checked(answer, wishes, features)
        )
        found = [await find_with(matches, one, sources) for one in briefs]
        return replace(as_found(task, found), verbrauch=used)


def _open_wishes(auftrag: Auftrag, listed: Sequence[str]) -> list[Anforderung]:
    return [
        wish
        for wish in auftrag.anforderungen
        if wish.thema in ("sonstiges", "merkmal") and wish.wert not in (*listed, *_COUNTED)
        if not (wish.muss or wish.verneint or wish.von == "annahme")
    ]


def _by_name(listed: Sequence[str], auftrag: Auftrag) -> dict[str, str]:
    named = ((label("merkmal", key)(auftrag.sprache), key) for key in listed)
    short = [
        (name, key)
        for name, key in named
        if len(name) <= _FEATURE_LETTERS and len(name.split()) <= _FEATURE_WORDS
    ]
    return dict(short[:MOST_FEATURES])


def _checked(answer: Matching, wishes: list[Anforderung], features: dict[str, str]) -> Matches:
    matches: dict[Anforderung, set[str]] = {}
    for match in answer.matches:
        if match.feature not in features or not 1 <= match.wish <= len(wishes):
            raise Unusable("Use only the numbers of `wishes` and the entries of `features`.")
        matches.setdefault(wishes[match.wish - 1], set()).add(features[match.feature])
    return matches
