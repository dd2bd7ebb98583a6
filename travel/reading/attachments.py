"""An attachment fills the gaps of its mail. Where the two contradict, neither is believed."""

from dataclasses import replace
from datetime import timedelta

from travel.mail.document import Dokument
from travel.messages import say
from travel.model.request import Anfrage, Beleg, Lesung
from travel.reading import questions
from travel.reading.line import Line
from travel.reading.notes import MOST_NIGHTS, POINTS, Notes
from travel.reading.source import Source
from travel.reading.tables import days_listed, roster_in

_A_PAGE = 2500
_TOPICS = ("start_ort", "ziel", "anreise", "personen")
_LISTS = ("weitere_ziele", "grenzen", "ausfluege", "zustiege")


def is_a_list(dokument: Dokument) -> bool:
    """A list of names, sent without a mail."""
    roster = roster_in(dokument.text)
    return bool(roster and dokument.text.count("\n", 0, roster.start) <= 2)


def readable(dokument: Dokument) -> Dokument:
    """Without the rows of a list of names. Blanks take their place, so that positions hold."""
    text = dokument.text
    if Line(0, text.lstrip()).opens("<other_paper>"):
        text = ""
    elif roster := roster_in(text):
        text = text[: roster.start] + "\n".ljust(roster.end - roster.start) + text[roster.end :]
    return dokument.model_copy(update={"text": text})


def with_attachment(lesung: Lesung, source: Source, first: int) -> Lesung:
    """What earlier deliveries said, those before document `first`, is simply replaced."""
    mail, excerpt = lesung.anfrage, replace(source, dokument=readable(source.dokument))
    attached = _with_rows(excerpt.on_top_of(Lesung(anfrage=Anfrage())), source, mail)
    topics = sum(getattr(attached.anfrage, feld) is not None for feld in _TOPICS)
    topics += 2 * bool(mail.ziel and mail.ziel in excerpt.dokument.text)
    text = "".join(excerpt.dokument.text.split())
    is_another_trip = mail.anreise and any(map(questions.is_about_past, attached.fragen))
    is_a_paper = not excerpt.dokument.text or (len(text) > _A_PAGE and topics < 3)
    if is_another_trip or is_a_paper:
        return source.with_notice(
            lesung, say("It does not seem to be about this trip, so nothing was taken from it.")
        )
    if not topics:  # A guess from a paper that says nothing of a trip is no candidate.
        certain = tuple(frage for frage in attached.fragen if not frage.zweifel)
        attached = attached.model_copy(update={"fragen": certain})
    return _joined(lesung, attached, source, first)


def _with_rows(attached: Lesung, source: Source, mail: Anfrage) -> Lesung:
    """What the prose says comes first."""
    text, notes = source.dokument.text, Notes(attached)
    roster = roster_in(text)
    for one in roster.found if roster else days_listed(text, source.received):
        is_told = one.feld in notes.belege or (one.feld == "personen" and _fits(one.wert, mail))
        if not is_told:
            notes.state(one.feld, one.wert, source.beleg(one.feld, one.start, one.end))
    return notes.lesung(source.received)


def _fits(heads: object, mail: Anfrage) -> bool:
    """A count may leave out the escorts, or lie within the mail's range."""
    most = mail.personen or 0
    return heads in (most - (mail.begleiter or 0), *range(mail.personen_min or most, most + 1))


def _joined(lesung: Lesung, attached: Lesung, source: Source, first: int) -> Lesung:
    notes, its = Notes(lesung), attached.anfrage
    wishes = {one.kennung: one for one in its.anforderungen}
    disputed = {one.feld for one in lesung.fragen if one.grund == "widerspruch"}
    for beleg in its.belege:
        feld, rival = beleg.feld, notes.belege.get(beleg.feld)
        if feld in wishes:
            if not rival:
                notes.state(feld, wishes[feld], beleg)
        elif feld in _LISTS:
            notes.put(
                feld, tuple(dict.fromkeys((*getattr(notes.anfrage, feld), *getattr(its, feld))))
            )
            notes.belege.setdefault(feld, beleg)
        elif feld == "barrierefrei" and its.barrierefrei:
            notes.state(feld, True, beleg)
        elif _rival(notes, feld, first) or (feld == "naechte" and notes.anfrage.abreise):
            _compare(notes, its, feld, source.dokument.name)
        elif feld not in disputed:
            notes.state(feld, getattr(its, POINTS.get(feld, feld)), beleg)
    for frage in attached.fragen:
        if frage.grund != "fehlt" and getattr(notes.anfrage, frage.feld) is None:
            notes.ask(frage)
    notes.cite(its.nebenbelege)
    notes.put("gruppenart", notes.anfrage.gruppenart or its.gruppenart)
    notes.put("ungelesen", (*notes.anfrage.ungelesen, *its.ungelesen))
    return notes.lesung(source.received)


def _rival(notes: Notes, feld: str, first: int) -> Beleg | None:
    felder = ("budget_pro_person", "budget_gruppe") if feld.startswith("budget_") else (feld,)
    named = (notes.belege.get(one) for one in felder)
    return next((beleg for beleg in named if beleg and beleg.dokument >= first), None)


def _compare(notes: Notes, its: Anfrage, feld: str, name: str) -> None:
    now = notes.anfrage
    if feld == "naechte" and now.anreise:
        last = now.anreise + timedelta(min(its.naechte or 0, MOST_NIGHTS))
        feld, its = "abreise", its.model_copy(update={"abreise": last})
    elif feld == "budget_gruppe" and its.budget_gruppe and now.personen:
        share = Notes.share(its.budget_gruppe, now.personen)
        feld, its = "budget_pro_person", its.model_copy(update={"budget_pro_person": share})
    werte = [getattr(one, POINTS.get(feld, feld)) for one in (now, its)]
    differs = feld in questions.COMPARED and None not in werte and werte[0] != werte[1]
    if differs and not (feld == "personen" and _fits(its.personen, now)):
        notes.ask(questions.against_attachment(feld, name, werte))
