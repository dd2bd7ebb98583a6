"""Answers and changes on top of a reading."""

from datetime import date

import pytest

from travel.model.tour_operator import Veranstalter
from travel.reading import reply_to_customer


def changes(before, after):
    names = ("start_ort", "ziel", "anreise", "abreise", "personen", "budget_pro_person")
    names += ("verpflegung", "verkehrsmittel", "einzelzimmer")
    now = {name: getattr(after.anfrage, name) for name in names}
    return " ".join(
        str(wert) for name, wert in now.items() if wert != getattr(before.anfrage, name)
    )


@pytest.mark.parametrize(
    ("words", "changed"),
    [
        ("fünf haben abgesagt", "37"),
        ("Es haben leider drei Leute abgesagt.", "39"),
        ("jetzt 38 Personen", "38"),
        ("Wir sind nur noch 18.", "18"),
        ("38 statt 42", "38"),
        ("statt 42 jetzt 38 Personen", "38"),
        ("Teilnehmerzahl auf 45 erhöhen", "45"),
        ("Es kommen noch zwei dazu", "44"),
        ("3 Personen mehr", "45"),
        ("Mein Mann kommt jetzt doch mit", "43"),
        ("Frau Kern ist abgesprungen, also einer weniger", "41"),
        ("Aus dem Nachbarverein stoßen fünf dazu", "47"),
        ("Three new interns are joining on top", "45"),
        ("Wir haben drei Absagen", "39"),
        ("Wir sind auf 12 geschrumpft", "12"),
        ("Ein Ehepaar hat abgesagt", "40"),
        ("zwei haben abgesagt, einer kommt dazu", "41"),
        ("Vier haben abgesagt, wir sind jetzt 38", "38"),
        ("two more people are coming", "44"),
        ("we are now 12 people", "12"),
        ("eine Woche später", "2027-05-06 2027-05-09"),
        ("Bitte um zwei Wochen nach vorne verschieben", "2027-04-15 2027-04-18"),
        ("einen Tag länger", "2027-05-03"),
        ("eine Nacht weniger", "2027-05-01"),
        ("einen Tag früher anreisen", "2027-04-28"),
        ("Rückfahrt einen Tag später", "2027-05-03"),
        ("Rückreise erst am 3. Mai", "2027-05-03"),
        ("wir bleiben bis Montag", "2027-05-03"),
        ("Anreise schon am Mittwoch", "2027-04-28"),
        ("nur 2 Nächte", "2027-05-01"),
        ("Neuer Termin: 10.-13. Juni", "2027-06-10 2027-06-13"),
        ("Anreise am 10. Juni", "2027-06-10 2027-06-13"),
        ("auf KW 23 verschieben", "2027-06-10 2027-06-13"),
        ("Leipzig statt Dresden", "Leipzig"),
        ("doch lieber nach Prag", "Prag"),
        ("Abfahrt in Fulda", "Fulda"),
        ("Budget jetzt 300 Euro", "300.00"),
        ("zwei Einzelzimmer mehr", "6"),
        ("keine Einzelzimmer", "0"),
        ("doch nur Frühstück, und bitte mit der Bahn", "fruehstueck bahn"),
    ],
)
def test_a_change_touches_only_what_it_names(trip, amend, words, changed):
    after = amend(trip, words)
    assert (changes(trip, after), after.rueckfrage) == (changed, [])


@pytest.mark.parametrize(
    "words",
    [
        "Danke, das klingt gut!",
        "Ich melde mich bis 15. Januar.",
        "Der Vorstand tagt am 20.01. in Fulda.",
        "Viele Grüße aus Hamburg",
        "Es bleibt bei 42 Personen.",
        "Ich bin vom 21.12. bis 4.1. nicht erreichbar.",
    ],
)
def test_words_that_change_nothing_give_an_equal_reading(trip, amend, words):
    assert amend(trip, words) == trip


@pytest.mark.parametrize(
    "words",
    [
        "Zwei Kinder sind Vegetarier.",
        "3 Personen haben eine Nussallergie",
        "Ein Ausflug nach Meißen wäre schön",
    ],
)
def test_a_remark_on_some_people_or_an_outing_leaves_the_trip(trip, amend, words):
    after = amend(trip, words)
    assert (changes(trip, after), after.rueckfrage) == ("", [])


@pytest.mark.parametrize(
    ("words", "asked"),
    [
        ("lieber im Juni", ["anreise", "abreise"]),
        ("Der Termin hat sich geändert.", ["anreise", "abreise"]),
        ("Dresden geht doch nicht", ["ziel"]),
        ("lieber nach Neustadt", ["ziel"]),
        ("doch nach Xyzhausen", ["ziel"]),
    ],
)
def test_a_change_without_a_clear_new_value_raises_a_question(trip, amend, words, asked):
    assert amend(trip, words).rueckfrage == asked


@pytest.mark.parametrize(
    ("mail", "answer", "changed"),
    [
        ("30 Personen, 3.-5. Mai, nach Dresden", "Kassel", "Kassel"),
        ("30 Personen, 3.-5. Mai, nach Dresden", "34117", "Kassel"),
        ("30 Personen, 3.-5. Mai, nach Dresden", "wir starten in baunatal", "Baunatal"),
        ("30 Personen, 3.-5. Mai, ab Kassel", "Essen", "Essen"),
        ("3.-5. Mai von Kassel nach Dresden", "38", "38"),
        ("3.-5. Mai von Kassel nach Dresden", "so etwa achtunddreißig.", "38"),
        ("3.-5. Mai von Kassel nach Dresden", "26 Schüler und 2 Lehrer", "28"),
        ("3.-5. Mai nach Dresden", "Kassel, 38", "Kassel 38"),
        ("3.-5. Mai nach Dresden", "1. Kassel\n2. 38", "Kassel 38"),
        ("30 Personen, 3.-5. Mai", "1. Kassel\n2. Dresden", "Kassel Dresden"),
        ("30 Personen ab Kassel nach Dresden", "3.-5. Mai", "2027-05-03 2027-05-05"),
        ("30 Personen ab Kassel nach Dresden", "1. 3. Mai\n2. 5. Mai", "2027-05-03 2027-05-05"),
        ("30 Personen ab Kassel nach Dresden für 3 Nächte", "3. Mai", "2027-05-03 2027-05-06"),
        ("30 Personen am 3. Mai ab Kassel nach Dresden", "am 6.", "2027-05-06"),
        ("30 Personen am 3. Mai ab Kassel nach Dresden", "Freitag", "2027-05-07"),
        ("30 Personen am 3. Mai ab Kassel nach Dresden", "zwei Nächte", "2027-05-05"),
        (
            "30 Leute, 3.-5.5., ab Ulm nach Neustadt",
            "das an der Weinstraße",
            "Neustadt an der Weinstraße",
        ),
        ("30 Leute, 3.-5.5., ab Ulm nach Neustadt", "Neustadt in Holstein", "Neustadt in Holstein"),
        ("30 Leute, 3.-5.5., ab Ulm nach Neustadt", "das bei Hannover", "Neustadt am Rübenberge"),
        ("30 Leute, 3.-5.5., ab Ulm nach Neustadt", "23730", "Neustadt in Holstein"),
        ("30 Leute, 3.-5.5., ab Ulm nach Prag oder Wien", "Wien", "Wien"),
        ("3.-5.5. nach Prag oder Wien", "Wien, Kassel, 38", "Kassel Wien 38"),
        (
            "30 Leute ab Ulm nach Prag, 3.-5. oder 10.-12. Mai",
            "der zweite",
            "2027-05-10 2027-05-12",
        ),
        ("30 Leute ab Ulm nach Prag, 3.-5. oder 10.-12. Mai", "10. Mai", "2027-05-10 2027-05-12"),
        ("30 Leute ab Ulm nach Prag, Fr 3.5. bis Mi 5.5.", "Montag, der 3.", "2027-05-03"),
        ("3.-5. Mai ab Ulm nach Prag, alle im EZ, 6000 € insgesamt", "20", "20 300.00 20"),
    ],
)
def test_a_short_answer_settles_the_open_questions(read, amend, mail, answer, changed):
    before = read(mail)
    after = amend(before, answer)
    assert before.rueckfrage
    assert (changes(before, after), after.rueckfrage) == (changed, [])


def test_a_numbered_reply_answers_the_questions_that_were_sent(read, amend, set_fields):
    sent = read("[total 30 Personen] nach [to Dresden]")
    now = set_fields(sent, start_ort="Kassel")
    after = amend(now, "1. [place Kassel]\n2. [date 14. Mai]\n3. [date 17. Mai]")
    assert changes(now, after) == "2027-05-14 2027-05-17"


def test_a_bare_town_answers_nothing_while_both_ends_are_open(read, amend):
    before = read("30 Personen, 3.-5. Mai")
    assert amend(before, "Dresden").rueckfrage == before.rueckfrage


@pytest.mark.parametrize("mark", ["> ", ""])
def test_answers_may_stand_between_the_questions(read, amend, mark):
    before = read("Wir möchten vom 3. bis 5. Mai nach Neustadt.")
    asked = [line for line in reply_to_customer(before, Veranstalter()).split("\n") if "?" in line]
    answers = ("Kassel", "Neustadt in Holstein", "38")
    reply = "\n\n".join(
        f"{mark}{one}\n{answer}" for one, answer in zip(asked, answers, strict=True)
    )
    assert changes(before, amend(before, reply)) == "Kassel Neustadt in Holstein 38"


def test_what_a_reply_quotes_does_not_undo_later_changes(read, amend):
    before = amend(read("30 Personen, 3.-5. Mai, nach Dresden"), "jetzt 35 Personen")
    reply = "Ab Kassel.\n\nAm 14.12.2026 schrieb Eva:\n> 30 Personen, 3.-5. Mai, nach Dresden"
    assert changes(before, amend(before, reply)) == "Kassel"


def test_a_changed_value_cites_the_new_document(trip, amend):
    changed = amend(trip, "jetzt 38 Personen", "reiseplanerin")
    belege = {one.feld: one for one in changed.anfrage.belege}
    new, old = belege["personen"], belege["ziel"]
    assert (new.dokument, new.wortlaut, new.quelle) == (1, "38 Personen", "reiseplanerin")
    assert (old.dokument, old.wortlaut) == (0, "Dresden")


def test_one_part_of_a_party_can_change(read, amend):
    before = read("26 Schüler und 2 Lehrer, 3.-5. Mai von Kassel nach Dresden")
    after = amend(before, "Es sind jetzt drei Lehrkräfte.").anfrage
    assert (after.personen, after.kinder, after.begleiter) == (29, 26, 3)


def test_a_date_without_a_year_stays_in_the_year_of_the_trip(read, amend):
    before = read("30 Personen, 3.-5. Mai 2028, von Kassel nach Dresden")
    assert amend(before, "lieber 10.-12. Mai").anfrage.anreise == date(2028, 5, 10)


def test_the_reply_asks_everything_at_once_in_the_customers_language(read):
    lesung = read("Hello, we would like to go to Prague.\n\nKind regards\nAnn Lee")
    reply = reply_to_customer(lesung, Veranstalter(name="Nordlicht"))
    assert reply.startswith("Hello Ann Lee,")
    assert reply.count("?") == len(lesung.fragen) == 4
    assert reply.rstrip().endswith("Nordlicht")
