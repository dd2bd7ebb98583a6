"""Further musts and wishes for which the trade has a term."""

import re
from collections.abc import Iterator

from travel.model.request import Anforderung
from travel.reading.candidate import Candidate, Withdrawn
from travel.reading.message import REACH, Message, Span, span_of
from travel.reading.patterns import fragment, pattern
from travel.reading.questions import REQUIRED
from travel.reading.stance import is_bygone, is_denied, is_fallback

MOST_WISHES = 100
_LONGEST_LIST = 800
_SHARED = ("hublift", "lunchpaket")
"""Terms that count although another recogniser has used their words."""


def wishes(message: Message, found: list[Candidate]) -> Iterator[Candidate]:
    terms = message.terms("art", "kategorie", "merkmal", "programm")[:MOST_WISHES]
    known = {one.kennung for one in message.known.anforderungen}
    for term, span in terms:
        if not (message.is_free(span) or term.wert in _SHARED) or _is_no_wish(message, span):
            continue
        if term.wert == "ausflug" and _is_the_trip(message, span, found):
            continue
        # "Wir brauchen ein Hotel" asks for beds, and would take a guesthouse.
        is_must = term.wert != "hotel" and _is_must(message, span)
        wish = Anforderung(
            thema=term.thema,
            wert="hublift" if term.wert == "aufzug" and _is_on_board(message, span) else term.wert,
            muss=is_must and not is_fallback(message, span),
            verneint=is_denied(message, span),
            wortlaut=_words(message, message.clause(span)),
        )
        if not _is_spared(message, span):
            yield Candidate("anforderungen", wish, span)
        elif wish.kennung in known:
            yield Candidate("anforderungen", Withdrawn(wish.kennung), span)
    for _, span in terms:
        message.take(span)


def _is_no_wish(message: Message, span: Span) -> bool:
    """The word is part of a name or of the meeting point, or tells of the group's own doings."""
    clause = message.clause(span)
    is_told = message.before(span, "unser\\w*|our")
    is_passing = (
        fragment(" ?<reason>").match(message[clause]) or message.before(span, "<occasion>")
    ) and not message.has("<must>|<wish>|<asking>|<diet>", message.sentence(span))
    return bool(
        is_bygone(message, span)
        or is_passing
        or (is_told and not message.has("<diet>|hund\\w*|dogs?", span))
        or message.stands(span, r"<setting_out>(?: \w+){0,2} @", "@ -?(?:<group>|ag|truppe)")
        or message.has("rechnungsa\\w+", clause)
    )


def _is_on_board(message: Message, span: Span) -> bool:
    return bool(message.before(span, r"(?:\w*bus|coach|fahrzeug)(?: (?!und|and)\w+){1,3}"))


def _is_the_trip(message: Message, span: Span, found: list[Candidate]) -> bool:
    """An "Ausflug" is a part of the programme only beside the trip's own places, days and heads."""
    sentence = message.sentence(span)
    stated = [one.span for one in found if one.feld in REQUIRED]
    if message.has("<while_there>", sentence) or message[span].endswith(("uege", "uegen", "ions")):
        return False
    # In a reply or beside a form's fields, the trip itself is told elsewhere.
    is_added = not any(one.feld in ("anreise", "personen") for one in found)
    if is_added and message.before(span, "<one>") and message.has("<must>|<wish>", sentence):
        return False
    is_first = not message.known.ziel and all(span.von < one.von for one in stated)
    is_with_them = any(sentence.von <= one.von < sentence.bis for one in stated)
    return is_first or is_with_them or bool(message.before(span, "de[rn]|zum|beim|the"))


def _is_spared(message: Message, span: Span) -> bool:
    """What is seen to, not needed, struck or not in the budget is not thereby refused."""
    clause = message.clause(span)
    is_about_need = message.has("<must>|<currency>|<struck>|doch|mehr|no longer", clause)
    is_ban = message.has("darf|dürfen|keinen fall|keinesfalls|must not", clause)
    return bool(
        message.has("<arranged>|<struck>", message.phrase(span))
        or (is_about_need and not is_ban and is_denied(message, span))
    )


def heading(message: Message, span: Span) -> Span | None:
    """The line that announces requirements, if the span is in the list below it."""
    line = message.text.rfind("\n", max(span.von - REACH, 0), span.von + 1)
    above = fragment(r"(?m)^([^\n]{3,80}):\n+(?:<bullet>[^\n]*\n)*\Z")
    if not fragment("<bullet>").match(message.text, line + 1):
        return None
    found = above.search(message.text, max(line - _LONGEST_LIST, 0), line + 1)
    is_asking = found and message.has("<must>|<wish>|<remark_label>", span_of(found, 1))
    return span_of(found, 1) if found and is_asking else None


def _is_must(message: Message, span: Span) -> bool:
    """The clause decides; in a list, the cue may stand in an earlier or a later one."""
    clause, sentence = message.clause(span), message.sentence(span)
    cues = pattern("(?P<wish><wish>)|<must>")
    for words in filter(None, (message.phrase(span), clause, heading(message, span))):
        if own := list(cues.finditer(message.text, *words)):
            is_firm = message.has("unbedingt|zwingend", words)
            return bool(is_firm) or not any(one["wish"] for one in own)
    earlier = list(cues.finditer(message.text, sentence.von, clause.von))[-1:]
    later = list(cues.finditer(message.text, clause.bis, sentence.bis))[:1]
    is_listed = message.is_alone(span) or message.has("und|auch|sowie|and|too", clause)
    return bool(is_listed) and any(not one["wish"] for one in earlier or later)


def _words(message: Message, span: Span) -> str:
    return re.sub(r"^(?:[-*•]|\d\d?[.)]|und|and) ", "", message.wording(span)).strip(" ,;()-")


def in_own_words(message: Message, span: Span, *, muss: bool) -> Candidate:
    message.take(span)
    wish = Anforderung(thema="sonstiges", muss=muss, wortlaut=_words(message, span))
    return Candidate("anforderungen", wish, span)
