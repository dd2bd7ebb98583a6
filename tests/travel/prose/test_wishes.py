import pytest

from tests.travel.checks.drafts import blocking
from tests.travel.prose.drafts import draft, section, words
from tests.travel.trips import anfrage, elbblick, katalog, muss, wunsch
from travel.model.directives import Klaerung
from travel.model.request import Gesucht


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
        ("und Jonas hat Geburtstag", "Was die Feier betrifft"),
        ("Jonas soll auf einem anderen Flur schlafen", "Was die Zimmerverteilung betrifft"),
        ("und Jonas sammelt Steine", "übrigen Wünsche besprechen wir"),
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


def test_subjects_share_a_sentence_and_a_sentence_without_one_gets_its_own_answer():
    points = ("ein Feuerwerk", "in Raten zahlen", "die Koffer", "Wir möchten Sterne beobachten")
    entwurf = told(*(wunsch("sonstiges", wortlaut=one) for one in points))
    assert section(entwurf, "wuensche").splitlines() == [
        "Was die Zahlung sowie Gepäck und Ausrüstung betrifft, klären wir die Einzelheiten gern"
        " mit Ihnen.",
        "Sie schrieben: „Wir möchten Sterne beobachten.“ – Das klären wir gern mit Ihnen.",
        "Ihre übrigen Wünsche besprechen wir gern persönlich mit Ihnen.",
    ]
    assert blocking(entwurf) == []


@pytest.mark.parametrize(
    ("wortlaut", "listed"),
    [
        ("eine Torte für 60 Gäste.", "Torte für 60 Gäste"),
        ("dann ein gemeinsames Mittagessen", "Gemeinsames Mittagessen"),
        ("und wir hätten gern Sekt für Jonas", "Sonderwunsch, was die Getränke betrifft"),
        ("weil Jonas gern Drachen steigen ließe", "Sonderwunsch aus Ihrer Anfrage"),
    ],
)
def test_a_priced_point_is_listed_by_a_name_and_never_as_a_clause(wortlaut, listed):
    demand = muss("sonstiges", wortlaut=wortlaut)
    word = Klaerung(kennung=demand.kennung, stand="bestaetigt", person="anna", preis=5)
    entwurf = told(demand, klaerungen=(word,))
    assert listed in entwurf.text.leistungen
    assert "Jonas" not in " ".join(entwurf.text.leistungen)
    assert blocking(entwurf) == []


@pytest.mark.parametrize(
    ("wert", "wortlaut", "listed"),
    [
        ("museum", "gern ins Jüdische Museum", ["Jüdisches Museum"]),
        ("oper", "ein Abend in der Alten Oper", ["Alte Oper"]),
        (None, "wenn es geht noch was für Jonas", []),
    ],
)
def test_an_exclusion_is_a_plain_name_and_never_the_mails_words(wert, wortlaut, listed):
    entwurf = told(wunsch("programm", wert, wortlaut=wortlaut))
    usual = told().text.nicht_enthalten
    assert [line for line in entwurf.text.nicht_enthalten if line not in usual] == listed


def point(wortlaut, **fields):
    return wunsch("sonstiges", wortlaut=wortlaut).model_copy(update=fields)


def test_an_item_that_the_catalogue_lacks_is_answered_and_priced_by_its_plain_name():
    item = point("und dann zum Grünen Gewölbe", gesucht=Gesucht(worte="Grünen Gewölbe"))
    assert section(told(item), "wuensche").endswith("nicht im Preis enthalten: Grünes Gewölbe.")
    word = Klaerung(kennung=item.kennung, stand="bestaetigt", person="anna", preis=5)
    entwurf = told(item, klaerungen=(word,))
    assert "Grünes Gewölbe" in entwurf.text.leistungen
    assert blocking(entwurf) == []


def test_words_that_may_ask_for_nothing_and_a_waived_question_get_no_answer():
    question = point("Können Sie uns ein Angebot machen?", muss=True, frage=True)
    word = Klaerung(kennung=question.kennung, stand="verzichtet", person="anna")
    doubtful = ("Wir sind ein fröhlicher Haufen", "Wieder mit dem Bus", "eine hat Diabetes")
    entwurf = told(question, *(point(one, vermutet=True) for one in doubtful), klaerungen=(word,))
    (answer,) = section(entwurf, "wuensche").splitlines()
    assert "medizin" in answer.lower()


@pytest.mark.parametrize("stand", [None, "verzichtet", "bestaetigt"])
@pytest.mark.parametrize(
    "wortlaut", ["Jonas wird übrigens 70.", "Bei Jonas ist das Wetter scheußlich.", "Ihr Jonas"]
)
def test_words_that_may_be_small_talk_are_never_repeated(wortlaut, stand):
    talk, said = point(wortlaut, vermutet=True), {"person": "anna", "preis": 5}
    settled = (Klaerung(kennung=talk.kennung, stand=stand, **said),) if stand else ()
    entwurf = told(talk, klaerungen=settled)
    assert "Jonas" not in words(entwurf)
    assert stand == "bestaetigt" or entwurf.text == told().text


@pytest.mark.parametrize(
    "wortlaut",
    [
        "Bitte denken Sie an die Umwelt, bevor Sie diese Mail drucken",
        "damit wir abstimmen können",
        "Montag: Anreise",
    ],
)
def test_a_footer_or_a_reason_that_the_planner_strikes_is_not_refused(wortlaut):
    taken = point(wortlaut, muss=True)
    word = Klaerung(kennung=taken.kennung, stand="verzichtet", person="anna")
    assert told(taken, klaerungen=(word,)).text == told().text


@pytest.mark.parametrize(("granted", "is_left_open"), [(2, False), (1, True)])
def test_free_places_are_left_open_only_if_the_offer_lacks_some(granted, is_left_open):
    asked = anfrage(freiplaetze=2, anforderungen=(point("Wir benötigen 2 Freiplätze"),))
    assert ("die Freiplätze betrifft" in words(draft(asked, freiplaetze=granted))) == is_left_open


def test_prices_to_be_shown_apart_are_no_travel_documents():
    assert "den Preis" in section(told(point("Bitte den Preis getrennt ausweisen")), "wuensche")
