"""When the customer's own words are fit to print: as a whole sentence, or as a thing's name."""

import re

from travel.model.request import Anforderung
from travel.vocabulary.plain_names import plain_name

_VERB = re.compile(
    r"(?i)\b(?:ist|sind|wäre?n?|hat|haben|hätten?|m[üu]ss(?:en|ten?)?|soll(?:en|ten?)?|kann"
    r"|könn(?:en|ten?)|möchten?|will|wollen|würden?|w[ie]rd(?:en)?|brauch(?:en?|t)|benötig(?:en?|t)"
    r"|wünschen|gibt|geht|darf|dürfen|bringen|bitten?"
    r"|is|are|has|have|needs?|must|should|can|could|would|wants?|do|does|please|\w+['’](?:d|ll|re))\b"
)
_DEPENDENT = re.compile(r"(?i)(?:und|oder|aber|wenn|falls|weil|dass|ob|and|or|but|if|because)\b")
_SPEAKER = re.compile(r"(?i)\b(?:wir|ich|uns\w*|gerne?|we|i|us|our)\b")
_NO_WISH = re.compile(
    r"(?i)^(?:damit|weil|da|denn|because|so that)\b"
    r"|^(?:[\w. ]+: ?)?(?:(?:an|ab|rück|heim)reise|arrival|departure)\W*$"
    r"|\b(?:diese[rs]?|this) (?:e-?mail|mail|nachricht|message)\b|\b(?:sent from|gesendet von)\b"
    r"|amtsgericht|\bhrb\b|ust-?id|datenschutzhinweis|datenschutzerklärung|before printing"
)


def is_no_wish(wortlaut: str) -> bool:
    """A reason, a mere day of travel, or a mail's footer, which a reader may take for a demand."""
    return bool(_NO_WISH.search(wortlaut.strip()))


def whole_sentence(wortlaut: str) -> str | None:
    """With its full stop, which a passage of the mail may lack."""
    words = " ".join(wortlaut.split()).rstrip(",;: ")
    if not re.fullmatch(r"[A-ZÄÖÜ]\S*(?: \S+){2,30}", words) or _DEPENDENT.match(words):
        return None
    if words[-1] in ".?!":
        return words
    return f"{words}." if _VERB.search(words) else None


def item_name(wish: Anforderung) -> str | None:
    """Of a programme item that the catalogue has not named."""
    words = wish.gesucht.worte if wish.gesucht and not (wish.verneint or wish.frage) else ""
    return plain_name(words) if words and is_a_name(words) else None


def is_a_name(wortlaut: str) -> bool:
    """Such as "Torte zum Jubiläum", which a list of services can hold."""
    is_a_clause = _VERB.search(wortlaut) or _SPEAKER.search(wortlaut) or _DEPENDENT.match(wortlaut)
    return len(wortlaut.split()) <= 6 and not is_a_clause and "?" not in wortlaut
