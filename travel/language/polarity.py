"""The words that turn a wish round. All patterns are for a folded text."""

import re
from collections.abc import Sequence
from itertools import pairwise

from travel.language.folding import says

NEGATION = r"(?:nicht|nichts|nie|niemals|niemand|kein\w*|not|no|never|nobody|none|\w+n't|dont)"
NEGATED = rf"(?:{NEGATION}|nein)(?! (?:vergessen|fehlen|forget)|-shows?)"
""" "Nicht vergessen" asks for a thing."""
WITHOUT = r"(?:kein\w*|ohne|no|without)"
YES = r"(?:ja|j|yes|y|true|wahr|x|1)"
NO = r"(?:nein|n|no|false|falsch|keine?[rs]?|none|0|-)"
INSTEAD_OF = r"(?:(?:an)?statt|anstelle(?: von| des| der)?|instead of|rather than)"
REMOVAL = r"""(?:streich\w+|gestrichen|(?:he)?raus(?:nehmen|rechnen|lassen|streichen|werfen|
    genommen)?|weg|weglassen|entfern\w+|lösch\w+|entfällt|entfallen|verzicht\w+|
    remove|delete|drop|waive|scrap|cancel|exclude)"""
_SMALL = r"""(?: (?:der|die|das|den|dem|ein\w*|mit|per|im|in|ins|nur|mehr|wieder|bitte|doch|noch|so|
    ganz|unbedingt|extra|zum|zur|will|the|a|an|by|just|only|any|taking|take|going|go|wants?|need|to|
    using|use|longer))*"""
REFUSING = rf"""(?:{INSTEAD_OF}|(?<!mal )als(?: \w+ (?:stunden|tage))?|than \w+ hours(?: on| in)?|
    ohne|weder|{NEGATED}|streiche?|vergiss|weg (?:vom|von)|raus aus|ersetze?|tausche?|than|without|
    swap|replace|drop|remove|cancel|skip|scrap|(?<!n't )forget|ditch){_SMALL} $"""
"""The words that end right before a thing that is turned down."""
_LEAVING = rf"(?:von|vom|from|aus){_SMALL} $"
_DROPPED = rf"""{REMOVAL}|(?:fällt|scheidet) (?:\w+ )?(?:aus|weg)|absagen|stornieren|abbestellen|
    ersetzen|tauschen|austauschen|unnötig|nicht(?! (?:vergessen|fehlen))|nichts|nein|niemand|keiner|
    out|off|isn't|not|no longer|no$"""


def is_negated(folded: str) -> bool:
    return bool(says(NEGATED, folded))


def refusals(clause: str, things: Sequence[tuple[int, int]]) -> list[bool]:
    """For things of one kind, in the clause's order: whether it turns each down."""
    edges = [0, *(edge for thing in things for edge in thing), len(clause)]
    gaps = [clause[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
    found: list[bool] = []
    for gap, after in pairwise(gaps):
        before = re.sub("^:? nein", "", gap) if found else gap
        if found and re.fullmatch(r" ?(?:oder|or|noch|nor|/) ?", before):
            found.append(found[-1])
        elif len(found) < len(things) - 1:
            is_left = says(_LEAVING, before) and says("auf|zu[mr]?|to|eine?", after)
            is_swapped = says("durch|gegen|raus|streichen|nein", after)
            found.append(bool(says(REFUSING, before) or is_left or is_swapped))
        else:
            takes_over = found and says("durch|gegen|for|with", before)
            is_dropped = not takes_over and says(_DROPPED, " ".join(after.split()[:6]))
            is_needed = says(rf"(?:ohne|without){_SMALL} $", before) and is_negated(clause)
            found.append(bool((says(REFUSING, before) or is_dropped) and not is_needed))
    return found
