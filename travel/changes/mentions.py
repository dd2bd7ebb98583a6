"""Which terms a clause asks for, which it turns down, and which suppliers it names."""

import re
from collections.abc import Iterable, Sequence

from travel.changes.clause import Clause
from travel.changes.words import pattern
from travel.language.folding import Folded
from travel.vocabulary import Term, find_terms


def mentions(clause: Clause, *themen: str) -> list[tuple[Term, bool]]:
    """Each term and whether it is wanted. All of them are used from now on."""
    terms, text = clause.terms(*themen), clause.text
    found: list[tuple[Term, bool]] = []
    for term in terms:
        earlier = [other.bis for other in terms if other.bis <= term.von]
        later = [other.von for other in terms if other.von >= term.bis]
        before = text[max(earlier, default=0) : term.von]
        after = text[term.bis : min(later, default=len(text))]
        if earlier and re.fullmatch(r" ?(?:oder|or|noch|nor|/) ?", before):
            found.append((term, found[-1][1]))
        else:
            last = not earlier or not pattern("durch|gegen|for|with").search(before)
            is_refused = _is_refused(before, after, rivalled=bool(later), last=last)
            found.append((term, not (is_refused or clause.refuses(term.von, term.bis))))
        clause.used.append((term.von, term.bis))
    return found


def _is_refused(before: str, after: str, *, rivalled: bool, last: bool) -> bool:
    if pattern("<refusing>").search(before):
        return True
    if rivalled:
        leaves = pattern("<leaving>").search(before) and pattern("<reaching>").search(after)
        return bool(leaves or pattern("durch|gegen|raus|streichen").search(after))
    return last and bool(pattern("<dropped>").search(" ".join(after.split()[:6])))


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
