"""An item's day and takers on a tour, and the stays that they rest on."""

import pytest

TOUR = (
    "[total 30 Leute], [dates 7.-11. August 2027], ab [from Ulm], "
    "[nights zwei Nächte] in [to Hamburg], dann [nights zwei] in [to Lübeck].\n"
    "{must Am [day Sonntag] ins [item Aquarium]}. "
)


def last_item(lesung):
    return [one.gesucht for one in lesung.anfrage.anforderungen if one.gesucht][-1]


@pytest.mark.parametrize(
    ("written", "day"),
    [
        ("{must [time Abends] ins [item Planetarium]}.", 8),
        ("{must In [visit Lübeck] [time abends] ins [item Marzipanmuseum]}.", None),
        ("{must Auf der [day Weiterfahrt nach Lübeck] ins [item Wasserschloss]}.", 9),
    ],
)
def test_an_item_is_on_a_day_on_which_the_group_is_there(read, written, day):
    datum = last_item(read(TOUR + written)).datum
    assert (datum and datum.day) == day


def test_a_class_with_its_teachers_is_not_counted_as_the_teachers(read):
    sought = last_item(
        read(TOUR + "{must [who Die 7b mit zwei Lehrern] geht ins [item Planetarium]}.")
    )
    assert (bool(sought.wer), sought.personen) == (True, None)


def test_successive_nights_in_one_town_are_one_stay(read):
    anfrage = read(
        "[total 30 Leute], [dates 7.-11. August 2027], ab [from Ulm]\n"
        "Sa: [nights Übernachtung] in [to Jena]\nSo: [nights noch eine Nacht] in [to Jena]\n"
        "Mo: [to Leipzig], [nights zwei Nächte]"
    ).anfrage
    assert [(one.ort, one.naechte) for one in anfrage.stationen] == [("Jena", 2), ("Leipzig", 2)]


def test_a_bare_number_counts_the_same_kind_as_the_one_before(read):
    anfrage = read(
        "Die 7a hat [heads 21 Kinder], die 7b [heads 25]. Dazu [heads 3 Lehrer]."
    ).anfrage
    assert (anfrage.personen, anfrage.kinder, anfrage.begleiter) == (49, 46, 3)


@pytest.mark.parametrize(
    ("written", "day", "heads", "town"),
    [
        ("{must Am Abreisetag [time morgens] ins [item Planetarium]}.", 11, None, None),
        ("Ferner\nDienstag: frei, {must [time abends] ins [item Planetarium]}", 10, None, None),
        ("{must Auf der Fahrt nach Lübeck ins [item Wasserschloss]}.", 9, None, None),
        ("Montag entfällt der [item- Zoo], {must dafür ins [item Kino]}.", 9, None, None),
        ("{must 12 gehen ins [item Planetarium]}.", None, 12, None),
        ("{must [who Die 7b] geht mit 14 Personen ins [item Planetarium]}.", None, 14, None),
        ("{must In Lübeck ins [item Planetarium]}.", None, None, "Lübeck"),
    ],
)  # fmt: skip
def test_an_unmarked_day_number_or_town_still_holds(read, written, day, heads, town):
    sought = last_item(read(TOUR + written))
    assert (sought.datum and sought.datum.day, sought.personen, sought.ort) == (day, heads, town)


def test_an_item_for_only_some_is_not_refused(read):
    lesung = read(TOUR + "{must Ins [item- Planetarium] wollen nur [who 9]}.")
    assert not any(one.verneint for one in lesung.anfrage.anforderungen)
