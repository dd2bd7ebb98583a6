"""Which terms a clause asks for, which it turns down, and which suppliers it names."""

import re
from collections.abc import Iterable, Sequence

from travel.changes.clause import Clause
from travel.changes.words import pattern
from travel.language.folding import Folded
from travel.vocabulary import Term, find_terms


def mentions(clause: Clause, *themen: str) -> list[tuple[Term, bool]]:
    """Each term and whether it is wanted. All of them are used from now on."""
    terms = clause.terms(*themen)
    clause.used += [(term.von, term.bis) for term in terms]
    return [(term, not clause.refuses(term)) for term in terms]


def suppliers(
    clause: Clause, names: Iterable[str], places: Iterable[str] = (), others: Sequence[str] = ()
) -> list[tuple[str, bool]]:
    """Those of the names that the clause uses, "Seeblick" for "Hotel Seeblick", and if wanted.

    Of two that share a word, the one that is named more fully takes it, and then the first.
    `others` are suppliers of another kind, whose words are left alone.
    """
    common = {word for place in places for word in _words(place)}
    found = []
    for name in sorted(dict.fromkeys(names), key=lambda name: -_fullness(clause, name)):
        fuller = (other for other in others if _fullness(clause, other) > _fullness(clause, name))
        taken = common.union(*map(_words, fuller))
        own = (clause.find(word) for word in _own_words(name) if word not in taken)
        hits = [
            hit.start()
            for hit in own
            if hit and hit[0] in clause.unused and _is_a_name(clause, name, hit.start())
        ]
        if hits:
            found.append((name, is_wanted(clause, min(hits))))
            for word in _words(name):
                clause.take(word)
            clause.take(r"<house>(?= (?:zu[mr] )?~)")
    return found


def is_wanted(clause: Clause, at: int) -> bool:
    """Whether the supplier whose name begins there is asked for."""
    if clause.find("<instead_of>|als"):
        return not clause.follows(at, r"(?:<instead_of>|als)(?: \w+){0,2} $")
    return not (clause.is_complaint or clause.find("<against_supplier>"))


def _is_a_name(clause: Clause, name: str, at: int) -> bool:
    """ "Mit Seeblick" asks for a view and not for Hotel Seeblick, but one does go "mit Müller"."""
    is_house = any(pattern("<house>").fullmatch(word) for word in _words(name))
    whole = _fullness(clause, name) == len(_words(name))
    return whole or not (is_house and clause.follows(at, "<before_a_feature>"))


def _fullness(clause: Clause, name: str) -> int:
    return sum(bool(clause.find(word)) for word in _words(name))


def _words(name: str) -> list[str]:
    return re.findall(r"\w+", Folded(name).text)


def _own_words(name: str) -> list[str]:
    """ "Parkhotel" tells a house from others; "Hotel" does not."""
    return [
        word
        for word in _words(name)
        if len(word) > 2
        and not pattern("<no_name>").fullmatch(word)
        and (not find_terms(word) or (word.endswith("hotel") and word != "hotel"))
    ]
