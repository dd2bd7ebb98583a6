import pytest

from travel.language.clauses import sentences
from travel.language.folding import Folded
from travel.vocabulary import find_terms, key_of, keys, kinds_for, label, same_family
from travel.vocabulary.labels import LABELS
from travel.vocabulary.lexicon import lexicon

TOPICS = ("verkehrsmittel", "verpflegung", "art", "merkmal", "programm")


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("mit Zügen", ["bahn"]),
        ("mit Zu\u0308gen", ["bahn"]),
        ("JUGEND-GAESTEHAUS", ["jugendgaestehaus"]),
        ("Berghotel mit Weinprobe", ["hotel", "weinprobe"]),
        ("Tagungshotel", ["hotel", "tagungsraum"]),
        ("mit dem eigenen Bus", ["eigen"]),
        ("Frühstück und Abendessen", ["halbpension"]),
        ("3-4 Sterne", ["3"]),
        ("four-star", ["4"]),
        ("auf Zug umsteigen", ["bahn"]),
        ("mit Aufzug", ["aufzug"]),
        ("Der Trainer wartet am Bahnhof auf den Zugang", []),
        ("nach dem Frühstück", []),
    ],
)
def test_a_term_is_found_in_any_spelling_and_not_in_what_only_looks_like_it(text, found):
    assert [term.wert for term in find_terms(text)] == found


@pytest.mark.parametrize("thema", TOPICS)
def test_every_label_leads_back_to_its_key(thema):
    for key in keys(thema):
        assert {key_of(thema, label(thema, key)(sprache)) for sprache in ("de", "en")} == {key}


@pytest.mark.parametrize("cell", ["keine Halbpension", "Halbpension oder Vollpension", "Brunch"])
def test_a_cell_that_denies_a_term_or_names_two_has_no_key(cell):
    assert key_of("verpflegung", cell) is None


def test_a_youth_hostel_stands_in_for_a_hostel_and_suits_a_school():
    assert same_family("hostel", "jugendherberge")
    assert not same_family("hostel", "hotel")
    assert "jugendherberge" in kinds_for("schule")


def test_a_folded_text_leads_back_to_the_words_as_typed():
    note = Folded("Größere  Zimmer")
    assert note.text == "groessere zimmer"
    assert note.passage(10, 16) == "Zimmer"


def test_abbreviations_and_dates_end_no_sentence():
    text = "ca. 40 leute am 3. mai. dr. klein kommt"
    assert [text[von:bis].strip() for von, bis in sentences(text)] == [
        "ca. 40 leute am 3. mai.",
        "dr. klein kommt",
    ]


def test_each_term_has_a_label_and_each_label_a_term():
    spelled = {meaning for meanings in lexicon().spellings.values() for meaning in meanings}
    assert spelled == {(thema, key) for thema, labels in LABELS.items() for key in labels}
