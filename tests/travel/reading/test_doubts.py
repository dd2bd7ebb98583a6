"""Where the reader is unsure, the planner picks and the customer is not asked."""

from dataclasses import replace
from datetime import date

from travel import reading
from travel.mail import typed
from travel.marking import GivenMarks, PlainReader
from travel.marking.notation import parse
from travel.model.tour_operator import Veranstalter

MAIL = "[total 30 Leute] wollen [dates 3.-5. Mai] nach [to Prag], plus {}."


def unsure(*ways):
    best, *rivals = (parse(MAIL.format(way)) for way in ways)
    marked = replace(best, rivals=tuple(one.marks for one in rivals))
    reader = GivenMarks({marked.text: marked}, PlainReader())
    return reading.read(typed(marked.text, "kundenmail"), date(2026, 12, 15), reader)


def test_a_rival_with_another_value_gives_candidates_beside_their_passages(set_fields):
    lesung = unsure("2 Fahrer", "[heads 2 Fahrer]")
    frage = lesung.fragen[-1]
    assert (lesung.rueckfrage, frage.zweifel) == (["start_ort", "personen"], True)
    assert (frage.kandidaten, frage.stellen[0].wortlaut) == (("30", "32"), "30 Leute")
    assert set_fields(lesung, personen=frage.kandidaten[1]).anfrage.personen == 32


def test_a_doubt_stays_out_of_the_reply_to_the_customer():
    reply = reading.reply_to_customer(unsure("2 Fahrer", "[heads 2 Fahrer]"), Veranstalter())
    assert reply.count("?") == 1


def test_a_rival_with_the_same_values_is_no_doubt():
    assert unsure("2 Fahrer", "[part 2 Fahrer]").rueckfrage == ["start_ort"]
