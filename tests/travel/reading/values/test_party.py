"""From marked words to the head count. None is a question."""

import pytest


@pytest.mark.parametrize(
    ("written", "heads"),
    [
        ("Zimmer für [heads 12 Erwachsene] und [heads 8 Kinder]", 20),
        ("[heads 20 Schüler] der 8a und [heads 20 Schüler] der 8b", 40),
        ("der Kern sind [part 35], mit Gästen [total 50]", 50),
        ("wir sind [total zu zwölft]", 12),
        ("[total 35–40 Personen]", 40),
        ("[total zwei Dutzend]", 24),
        ("[heads zwölf Ehepaare], [heads die Braut] und [heads mein Mann und ich]", 27),
        ("[heads 3 Klassen mit je 24 Kindern], [heads pro Klasse zwei Lehrer]", 78),
        ("[heads zwei Kurse mit 18 und 21 Schülern]", 39),
        ("[heads 32 Year 11 pupils] and [heads four staff]", 36),
        ("[heads 10a: 24], [heads 10b: 27]", 51),
        ("[heads 12 Betroffene] mit [heads je einer Begleitperson]", 24),
        ("[total 30 Personen] plus [heads 2 Betreuer]", 32),
        ("[total 31 Personen] ([heads 29 Schüler], [heads 2 Begleiter])", 31),
        ("angemeldet sind [total 33], [leave ein Ehepaar] hat abgesagt", 31),
        ("statt [total- 40] nur [total 34]", 34),
        ("[rooms 10 Doppelzimmer] und [singles 4 Einzelzimmer]", 24),
        ("[heads 28 Schüler] plus [heads Lehrer]", None),
        ("[heads 21 Bläser] und [heads einige Angehörige]", None),
        ("[total 10 bis 80 Personen]", None),
        ("[total 30 Personen]: [heads 27 Schüler] und [heads 2 Lehrer]", None),
    ],
)
def test_heads_are_added_up_or_asked_for(read, written, heads):
    assert read(written).anfrage.personen == heads


@pytest.mark.parametrize(
    ("written", "heads"),
    [
        ("[leave fünf] haben abgesagt", 37),
        ("[join Mein Mann] kommt doch mit", 43),
        ("[leave zwei] haben abgesagt, [join einer] kommt dazu", 41),
        ("[leave Vier] haben abgesagt, wir sind jetzt [total 38]", 38),
        ("holen Sie [part 6 Personen] in [pickup Fulda] ab", 42),
    ],
)
def test_a_known_party_changes(trip, amend, written, heads):
    assert amend(trip, written).anfrage.personen == heads


def test_the_party_is_kept_in_its_parts_and_one_part_can_change(read, amend):
    lesung = read("[heads 24 bis 26 Schüler] ([age 12 bis 14 Jahre]) und [heads 2 Lehrer]")
    anfrage = lesung.anfrage
    assert (anfrage.personen_min, anfrage.personen, anfrage.kinder) == (26, 28, 26)
    assert (anfrage.begleiter, anfrage.kinder_alter, anfrage.gruppenart) == (2, 14, "schule")
    after = amend(lesung, "Es sind jetzt [heads drei Lehrkräfte].").anfrage
    assert (after.personen, after.kinder, after.begleiter) == (29, 26, 3)


@pytest.mark.parametrize(
    "written",
    [
        "[heads 10 Kinder] ([age 8]), [heads 4 Jugendliche] ([age 16]) und [heads 6 Erwachsene]",
        "[heads 10 Kinder (8)], [heads 4 Jugendliche (16)] und [heads 6 Erwachsene]",
        "[total 20 Leute], davon [part 10 Kinder] von 6-8 Jahren und [part 4 Schüler] (16)",
    ],
)
def test_children_of_different_ages_are_classes_of_their_own(read, written):
    classes = read(written).anfrage.klassen
    assert [(one.personen, one.alter) for one in classes] == [(10, 8), (4, 16), (6, None)]
