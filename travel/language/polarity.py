"""The words that turn a wish round. All patterns are for a folded text."""

from travel.language.folding import says

NEGATION = r"(?:nicht|nichts|nie|niemals|niemand|kein\w*|not|no|never|nobody|none|\w+n't|dont)"
NEGATED = rf"(?:{NEGATION}|nein)(?! (?:vergessen|fehlen|forget)|-shows?)"
""" "Nicht vergessen" asks for a thing."""
WITHOUT = r"(?:kein\w*|ohne|no|without)"
YES = r"(?:ja|j|yes|y|true|wahr|x|1)"
NO = r"(?:nein|n|no|false|falsch|keine?[rs]?|none|0|-)"


def is_negated(folded: str) -> bool:
    return bool(says(NEGATED, folded))
