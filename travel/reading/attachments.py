"""An attachment fills the gaps of its mail. Where the two contradict, neither is believed."""

from dataclasses import replace
from datetime import timedelta

from travel.model.request import Anfrage, Lesung
from travel.reading import questions
from travel.reading.line import Line
from travel.reading.message import Span
from travel.reading.notes import MOST_NIGHTS, POINTS, Notes
from travel.reading.patterns import pattern
from travel.reading.plain import Plain
from travel.reading.source import Source
from travel.reading.tables import Table, only, table_in

OPENING = 5000
"""So many characters show what an attachment is about."""
_A_NOTE = 200
_A_PAGE = 1500
_LABEL = r"\W*(?!<header_label>)<form_label>(?=[ .]*:)"
_TOPICS = ("start_ort", "ziel", "anreise", "personen")


def with_attachment(lesung: Lesung, source: Source, first: int) -> Lesung:
    """What earlier deliveries said, those before document `first`, is simply replaced."""
    text, mail = source.dokument.text, lesung.anfrage
    table = table_in(text, source.received)
    if table:
        text = only([Span(0, table.rows.von), Span(table.rows.bis, len(text))], text)
    attached = _reading(source, text[:OPENING], mail)
    if table or _is_about_a_trip(text, attached):
        attached = _reading(source, text, mail) if text[OPENING:].strip() else attached
        attached = _with_table(attached, table, source, mail) if table else attached
        is_an_earlier_trip = mail.anreise and any(map(questions.is_about_past, attached.fragen))
        if not is_an_earlier_trip:
            return _joined(lesung, attached, source, first)
    return lesung


def _reading(source: Source, text: str, mail: Anfrage) -> Lesung:
    excerpt = replace(source, dokument=source.dokument.model_copy(update={"text": text}))
    return excerpt.on_top_of(Lesung(anfrage=Anfrage()), mail)


def _is_about_a_trip(text: str, opening: Lesung) -> bool:
    """A paper, the club's statutes or an invitation also name people, days and towns."""
    lines = [Line(0, line) for line in text.split("\n")]
    labels = {label[0] for line in lines if (label := line.opens(_LABEL))}
    missing = {one.feld for one in opening.fragen if one.grund == "fehlt"}
    topics = sum(feld not in missing for feld in _TOPICS)
    is_trip_talk = bool(pattern("<trip_talk>").search(Plain(text[:OPENING]).text))
    if lines[0].opens("<other_paper>"):
        return False
    if len(text) > OPENING:
        return len(labels) > 1 or (is_trip_talk and topics > 2)
    is_note = len(text) <= _A_NOTE
    says_something = any(not one.feld.startswith("sonstiges") for one in opening.anfrage.belege)
    return bool(
        labels
        or lines[0].opens("<wish_list>")
        or topics == len(_TOPICS)
        or (is_trip_talk and topics > (len(text) > _A_PAGE))
        or (is_note and says_something)
    )


def _with_table(attached: Lesung, table: Table, source: Source, mail: Anfrage) -> Lesung:
    """What stands above the rows comes first."""
    rows = _reading(source, only(table.readable, source.dokument.text), mail).anfrage
    notes, wishes = Notes(attached), {one.kennung: one for one in rows.anforderungen}
    for beleg in rows.belege:
        if beleg.feld in wishes:
            notes.state(beleg.feld, wishes[beleg.feld], beleg)
        elif beleg.feld in table.felder and beleg.feld not in notes.belege:
            notes.state(beleg.feld, getattr(rows, POINTS.get(beleg.feld, beleg.feld)), beleg)
    for one in table.found:
        if one.feld not in notes.belege and not (one.feld == "personen" and _fits(one.wert, mail)):
            notes.state(one.feld, one.wert, source.beleg(one.feld, one.span))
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
        elif feld == "weitere_ziele":
            notes.state(feld, "; ".join(its.weitere_ziele), beleg)
        elif feld == "grenzen":
            notes.state(feld, tuple(dict.fromkeys((*notes.anfrage.grenzen, *its.grenzen))), beleg)
        elif feld == "naechte" and lesung.anfrage.anreise and lesung.anfrage.abreise:
            last = lesung.anfrage.anreise + timedelta(min(its.naechte or 0, MOST_NIGHTS))
            implied = its.model_copy(update={"abreise": last})
            _compare(notes, implied, "abreise", source.dokument.name)
        elif feld == "barrierefrei" and its.barrierefrei:
            notes.state(feld, True, beleg)
        elif rival and rival.dokument >= first:
            _compare(notes, its, feld, source.dokument.name)
        elif feld not in disputed and not _is_doubled(feld, notes.anfrage, its):
            notes.state(feld, getattr(its, POINTS.get(feld, feld)), beleg)
    for frage in attached.fragen:
        if frage.grund != "fehlt" and getattr(notes.anfrage, frage.feld) is None:
            notes.ask(frage)
    return notes.lesung(source.received)


def _is_doubled(feld: str, now: Anfrage, its: Anfrage) -> bool:
    """A budget is kept for each or for all, whichever way it was named first."""
    if feld == "budget_gruppe":
        return now.budget_pro_person is not None
    return feld == "budget_pro_person" and its.budget_gruppe is not None


def _compare(notes: Notes, its: Anfrage, feld: str, name: str) -> None:
    werte = [getattr(one, POINTS.get(feld, feld)) for one in (notes.anfrage, its)]
    differs = feld in questions.FIELDS and None not in werte and werte[0] != werte[1]
    if differs and not (feld == "personen" and _fits(its.personen, notes.anfrage)):
        notes.ask(questions.against_attachment(feld, name, werte))
