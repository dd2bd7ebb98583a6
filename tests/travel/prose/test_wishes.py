import pytest

from tests.travel.checks.drafts import blocking
from tests.travel.prose.drafts import draft, section, words
from tests.travel.trips import anfrage, elbblick, katalog, muss, wunsch
from travel.model.directives import Klaerung


def told(*asked, **vorgaben):
    rates = katalog(haeuser=(elbblick(merkmale=("sauna",)),))
    return draft(anfrage(anforderungen=asked), rates, **vorgaben)


def test_a_wish_is_included_arranged_with_the_house_or_not_possible():
    asked = (
        wunsch("programm", "oper"),
        *(wunsch("merkmal", k) for k in ("vegan", "sauna", "beamer")),
    )
    assert section(told(*asked), "wuensche").splitlines() == [
        "Wie gewünscht haben wir eine Sauna für Sie vorgesehen.",
        "Veganes Essen und einen Beamer stimmen wir gern für Sie mit dem Haus ab.",
        "Einen Opernbesuch konnten wir leider nicht in die Reise aufnehmen.",
    ]


@pytest.mark.parametrize(
    ("wortlaut", "answer"),
    [
        ("Jonas verträgt keine Erdnüsse", "Allergien und Unverträglichkeiten betrifft, stimmen"),
        ("Jonas würde gern in Raten zahlen", "Was die Zahlung betrifft, klären"),
        ("und Jonas hat Geburtstag", "übrigen Wünsche besprechen wir"),
    ],
)
def test_a_point_is_answered_by_its_subject_and_its_words_stay_private(wortlaut, answer):
    entwurf = told(wunsch("sonstiges", wortlaut=wortlaut))
    assert answer in section(entwurf, "wuensche")
    assert "Jonas" not in words(entwurf)


@pytest.mark.parametrize(
    ("wortlaut", "repeated"), [("Wir wollen ein Feuerwerk.", True), ("ein Feuerwerk", False)]
)
def test_a_refusal_repeats_a_whole_sentence_but_never_a_fragment(wortlaut, repeated):
    demand = muss("sonstiges", wortlaut=wortlaut)
    word = Klaerung(kennung=demand.kennung, stand="verzichtet", person="anna")
    answer = section(told(demand, klaerungen=(word,)), "wuensche")
    assert "leider" in answer.lower()
    assert ("Feuerwerk" in answer) == repeated


def test_an_answer_may_name_what_the_trip_lacks():
    demand = wunsch("verpflegung", "vollpension")
    word = Klaerung(kennung=demand.kennung, stand="verzichtet", person="anna", antwort="Zu teuer.")
    entwurf = told(demand, klaerungen=(word,))
    assert entwurf.text.schluss.startswith("Was Vollpension betrifft: Zu teuer.")
    assert blocking(entwurf) == []


def test_how_the_draft_was_worked_out_is_for_the_planner_alone():
    entwurf = draft(anfrage(verkehrsmittel="bus"))
    assert "Die Entfernung ist geschätzt." in [one.de for one in entwurf.annahmen]
    assert "geschätzt" not in words(entwurf)
