import pytest

from travel.language.clauses import clauses, sentences
from travel.language.clocks import clock
from travel.language.lengths import nights
from travel.language.numbers import amounts, plain


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("Zweiunddreißig  Schüler", "32 schueler"),
        ("twenty-four of us", "24 of us"),
        ("am dritten Tag", "am 3. tag"),
        ("zu acht", "8"),
        ("ein halbes Dutzend", "6"),
        ("ein Hotel", "ein hotel"),
    ],
)
def test_number_words_become_digits(typed, expected):
    assert plain(typed) == expected


@pytest.mark.parametrize("words", ["1.200 €", "€1,200", "1200,- euro", "1'200.00", "1,2k"])
def test_an_amount_is_the_same_in_any_spelling(words):
    assert amounts(words) == [1200]


@pytest.mark.parametrize("typed", ["19:30", "19.30 Uhr", "7.30 pm", "abends um halb acht"])
def test_a_time_is_the_same_in_any_spelling(typed):
    assert str(clock(plain(typed))) == "19:30:00"


@pytest.mark.parametrize("typed", ["2 ÜN", "drei Tage", "dreitägig", "3T/2N", "a three-day trip"])
def test_a_length_is_counted_in_nights(typed):
    assert nights(typed) == 2


def test_no_date_or_abbreviation_ends_a_sentence_or_a_clause():
    text = "Ca. 30 fahren am 3. Mai, evtl. bis 5.5. Wir zahlen 3,50 € und mehr."
    assert [[text[a:b] for a, b in clauses(text, span)] for span in sentences(text)] == [
        ["Ca. 30 fahren am 3. Mai", "evtl. bis 5.5"],
        ["Wir zahlen 3,50 €", "mehr"],
    ]
