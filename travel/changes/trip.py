"""Changes to the trip itself. Places, dates, heads and budget are read as in a customer's mail."""

from dataclasses import dataclass

from travel.changes.clause import Clause
from travel.changes.edit import Edit, Impossible
from travel.changes.mentions import mentions
from travel.changes.numbers import NUMBER, number
from travel.mail import typed
from travel.mail.document import Sendung
from travel.marking import Kind, Marked, Reader
from travel.messages import joined, say
from travel.model.request import Anfrage, Lesung
from travel.places import find_places
from travel.vocabulary import find_terms

_A_TOWN = 10_000
_TAGS = (
    "from", "to", "dates", "first", "last", "length", "nights", "shift", "longer", "shorter",
    "total", "heads", "join", "leave", "budget", "item", "visit", "day", "time", "who", "date",
    "place",
)  # fmt: skip


def programme(edit: Edit, clause: Clause) -> None:
    cancelled = clause.find("fällt|gestrichen|abgesagt")
    if (clause.is_reason and not cancelled) or clause.find("<of_the_vehicle>|<transfer>"):
        return
    for term, wanted in mentions(clause, "programm"):
        if wanted:
            edit.wish("programm", term.wert, clause)
        else:
            edit.refuse("programm", term.wert, clause, muss=False)
    if clause.used:
        clause.take("<on_a_day>")
    elif clause.find("<programme_wish>") and not clause.is_negated:
        edit.keep_words(clause)


def head_count(edit: Edit, clause: Clause) -> None:
    """A planner's shorthand leaves out the noun that a customer's mail has: "nur noch 35"."""
    now = edit.anfrage.personen
    if not now or now != edit.stand.lesung.anfrage.personen or clause.used:
        return
    if found := clause.find(r"<now_at> (?P<n>\d{1,3})(?= *$| <grown>)"):
        wanted = int(found["n"])
    elif found := clause.find(rf"(?P<n>{NUMBER})(?: \w+){{0,6}} (?:(?P<gone><gone>)|<joined>)"):
        wanted = now + int(number(found["n"])) * (-1 if found["gone"] else 1)
    elif found := clause.find(rf"^ ?(?P<n>{NUMBER}) <fewer_or_more> *$"):
        wanted = now + int(number(found["n"])) * (-1 if found["fewer"] else 1)
    elif found := clause.find("<scaled>"):
        wanted = now * 2 if found["twice"] else (now + 1) // 2
    else:
        return
    if now / 4 < wanted < now * 3 and not clause.is_negated and not find_terms(clause.text):
        _set(edit, "personen", str(wanted), clause)


def town(edit: Edit, clause: Clause) -> None:
    """It also leaves out the verb: "lieber Bamberg"."""
    found = clause.find(r"(?:(?P<start><starting_in>) |(?:<going_to> )+)(?P<town><name>) *$")
    if not found or clause.used or clause.is_negated or not _may_state_facts(clause):
        return
    name, feld = clause.typed(*found.span("town")), "start_ort" if found["start"] else "ziel"
    if name[0].isupper() and any(ort.einwohner >= _A_TOWN for ort in find_places(name)):
        _set(edit, feld, name, clause)
        for other in edit.clauses:
            other.take(r"(?:scrap|forget|vergiss|not|nicht(?: mehr)?(?: nach)?) \w+$")


def swapped_place(edit: Edit, clause: Clause) -> None:
    """ "Statt Harz jetzt Ostsee" names the destination, even if the old one is misremembered."""
    if not clause.used and (found := clause.find("<swapped_place>")):
        old, new = (clause.typed(*found.span(part)) for part in ("old", "new"))
        if find_places(old) and find_places(new) and not find_terms(clause.text):
            is_start = old.lower() == (edit.anfrage.start_ort or "").lower()
            _set(edit, "start_ort" if is_start else "ziel", new, clause)


def old_figure(edit: Edit, clause: Clause) -> None:
    """ "…, nicht 42" and "…, also 38" only repeat the change."""
    before = edit.stand.lesung.anfrage.personen
    if edit.anfrage.personen != before:
        clause.take(rf"(?:nicht(?: mehr)?|not|<instead_of>) {before}")
        clause.take(rf"<now_at> {edit.anfrage.personen}|^ ?{NUMBER} <fewer_or_more> *$")


def same_figure(edit: Edit, clause: Clause) -> None:
    """ "Jetzt 42 Personen" is understood even where they are 42 already."""
    clause.take(rf"^ ?(?:<now_at> )?{edit.anfrage.personen} <people> *$")


def vague_dates(edit: Edit, clause: Clause) -> None:
    if not clause.used and clause.find("<some_time>"):
        raise Impossible(say("Name the new dates by their days, such as “23 to 26 September”."))


def _set(edit: Edit, feld: str, wert: str, clause: Clause) -> None:
    edit.lesung = _unquestioned(edit, _read(edit, Sendung(dokumente=(), felder={feld: wert})))
    edit.state(feld, getattr(edit.anfrage, feld), clause)
    clause.take_all()


def _unquestioned(edit: Edit, lesung: Lesung) -> Lesung:
    if asked := [frage.text for frage in lesung.fragen if frage not in edit.lesung.fragen]:
        raise Impossible(joined(asked, " "))
    return lesung


def facts(edit: Edit, clauses: list[Clause]) -> None:
    """Uses each clause that gives the reader a value. The others are blanked for it."""
    clauses = [clause for clause in clauses if not clause.find("<no_fact_of_the_trip>")]
    words = edit.note.typed
    for clause in (one for one in edit.clauses if one not in clauses):
        von, bis = edit.note.typed_span(clause.von, clause.bis)
        words = words[:von] + " " * (bis - von) + words[bis:]
    before, after = edit.anfrage, _read(edit, typed(words, "reiseplanerin")) if clauses else edit.lesung
    edit.lesung = as_the_planners(before, _unquestioned(edit, after))
    now = edit.anfrage
    cited = [one for one in (*now.belege, *now.nebenbelege) if one.dokument == edit.stand.dokument]
    spans = [edit.note.folded_span(one.von, one.bis) for one in cited if one not in before.belege]
    for clause in clauses:
        if any(von < clause.bis and clause.von < bis for von, bis in spans):
            clause.take_all_but(clause.terms("verpflegung", "kategorie"))


def as_the_planners(before: Anfrage, lesung: Lesung) -> Lesung:
    points = tuple(
        one if one in before.anforderungen else one.model_copy(update={"von": "planung"})
        for one in lesung.anfrage.anforderungen
    )
    anfrage = lesung.anfrage.model_copy(update={"anforderungen": points})
    return lesung.model_copy(update={"anfrage": anfrage})


@dataclass(frozen=True)
class _OfTheTrip:
    """Passes on the marks for the trip and its programme. The other agents see to the rest."""

    reader: Reader

    def mark(self, text: str, kind: Kind) -> Marked:
        marked = self.reader.mark(text, kind)
        planned = marked.tagged("item", "visit")
        kept = (
            mark
            for mark in marked.marks
            if mark.tag in _TAGS
            or (mark.is_demand and any(mark.overlaps(one.start, one.end) for one in planned))
        )
        return Marked(text, tuple(kept))


def _may_state_facts(clause: Clause) -> bool:
    """The place of "ein Ausflug nach Meißen" is no new destination, nor its day a new date."""
    outing = clause.terms("programm") and not clause.find("<news_of_the_trip>")
    return not outing and not clause.find("<no_fact_of_the_trip>")


def _read(edit: Edit, sendung: Sendung) -> Lesung:
    from travel.reading import amend

    return amend(edit.lesung, sendung, edit.stand.heute, edit.stand.dokument, _OfTheTrip(edit.stand.reader))


RULES = (swapped_place, head_count, old_figure, same_figure, town, programme)
