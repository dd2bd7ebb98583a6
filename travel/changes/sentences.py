"""Sentences that a planner adds to the letter or takes out of it."""

import re

from travel.changes.clause import Clause
from travel.changes.edit import Edit
from travel.changes.numbers import PERCENT
from travel.changes.phrases import phrases
from travel.changes.words import pattern
from travel.language.folding import Folded, fold
from travel.messages import say

_QUOTED = re.compile(r"[\"„“»«]([^\"„“”»«]{3,})[\"“”»«]")
_REPORTED = re.compile(
    r"(?<!so)(?<!so,) (?:(?P<dass>dass)|(?P<that>that)|hinweis (?P<note>auf|zu[mr]?)) "
)


def is_dictated(text: str) -> bool:
    """Then it is the writer's, whatever the dictated words are about."""
    return bool(pattern("<dictated>").match(fold(text)))


def own_words(edit: Edit, clause: Clause) -> None:
    """A sentence in quotation marks or after a colon goes into the letter as it is."""
    if not clause.find("<tell>|<opening>|<closing>|ende|schluss|end") or clause.find("<removal>"):
        return
    text = edit.note.text
    quoted, colon = _QUOTED.search(text, clause.von), re.search(r":\s", clause.text)
    if quoted and quoted.start() < clause.sentence_end and " " in quoted[1]:
        head, (von, bis) = text[clause.von : quoted.start()], quoted.span(1)
    elif colon and len(text[clause.von + colon.end() :].split()) > 2:
        head, von, bis = clause.text[: colon.start()], clause.von + colon.end(), len(text)
    else:
        return
    opening, closing = pattern("<opening>").search(head), pattern("<closing>").search(head)
    if pattern(r"<instead_of>|ersetz\w+|replace").search(head) and not (opening or closing):
        return
    for covered in edit.clauses:
        if clause.von <= covered.von <= bis:
            covered.take_all()
    words = edit.note.passage(von, bis)
    if (opening or closing) and not pattern("<adds>").search(head):
        edit.direct("einleitung" if opening else "schluss", words)
    else:
        edit.append("zusatzsaetze", words if words[-1] in ".!?" else f"{words}.")


def reported_words(edit: Edit, clause: Clause) -> None:
    """ "Erwähne, dass …" keeps the planner's clause, behind a frame that it fits."""
    rest = f" {edit.note.text[clause.von : clause.sentence_end]}"
    found = _REPORTED.search(rest)
    if clause.used or not found or not clause.find("<dictate>"):
        return
    if pattern("<negation>|<removal>|<hearsay>").search(rest[: found.start()]):
        return
    words = edit.rest_of_sentence(clause, found.end() - 1).rstrip(".!?; ")
    if found["dass"] or found["that"]:
        sentence = say("Please note that {words}.", words=words)("de" if found["dass"] else "en")
    else:
        tail = pattern(r"\w+(?P<tail><after_a_note>)").search(Folded(words).text)
        subject = words.rsplit(" ", tail["tail"].count(" "))[0] if tail else words
        sentence = say("Please note: {subject}.", subject=subject).de
    edit.append("zusatzsaetze", sentence)


def occasion(edit: Edit, clause: Clause) -> None:
    """A ready sentence, asked for by its subject."""
    if clause.used or clause.find(rf"{PERCENT}|\S*€\S*|euros?"):
        return
    for phrase in phrases().occasions.values():
        if clause.find(phrase.cue):
            edit.remove("zusatzsaetze", phrase.sie, phrase.du, phrase.en)
            if not clause.find("<none>|<negation>"):
                edit.append("zusatzsaetze", phrase.sie)
            clause.take_all_but(clause.terms("verpflegung", "kategorie"))
            return


def taken_out(edit: Edit, clause: Clause) -> None:
    """The added sentence that shares a word with the clause, or else the last."""
    added = edit.vorgaben.zusatzsaetze
    if added and clause.find("<none>") and clause.take(r"zusatz\w*|satz|hinweis|sentence|note"):
        words = re.findall(r"\w{6,}", clause.unused)
        meant = [s for s in added if any(word in Folded(s).text for word in words)]
        edit.remove("zusatzsaetze", *(meant or added[-1:]))
