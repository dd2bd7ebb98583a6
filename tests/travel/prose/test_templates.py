import pytest

from tests.travel.prose.drafts import draft
from travel.messages import BadInput
from travel.prose import fill, placeholders

VALUES = {"ziel": "Dresden", "unterkunft": "Haus {ziel} 7", "preis_pro_person": "236,00 €"}


def test_placeholders_hold_what_the_customer_may_read_and_nothing_else():
    entwurf = draft()
    assert placeholders(entwurf.auftrag, entwurf) == {
        "veranstalter": "Nordlicht Reisen GmbH (Muster)",
        "start": "Kassel",
        "ziel": "Dresden",
        "anreise": "29.04.2027",
        "abreise": "02.05.2027",
        "personen": "42",
        "verkehrsmittel": "eigene Anreise",
        "preis_pro_person": "236,00 €",
        "gesamtpreis": "10.128,00 €",
        "unterkunft": "Haus Elbblick",
        "naechte": "3",
        "verpflegung": "Halbpension",
        "ez_zuschlag": "54,00 €",
    }


def test_values_go_in_once_and_as_they_are():
    template = "Eine Reise nach {ziel}, zuerst ins {{ unterkunft }}, für {preis_pro_person}."
    expected = "Eine Reise nach Dresden, zuerst ins Haus {ziel} 7, für 236,00 €."
    assert fill(template, VALUES) == expected


@pytest.mark.parametrize(
    "prose",
    [
        "We may be the first to thank you; it is one fine trip.",
        "Wir freuen uns auf einen schönen Aufenthalt und geben auf alles Obacht.",
    ],
)
def test_ordinary_prose_passes(prose):
    assert fill(prose, VALUES) == prose


@pytest.mark.parametrize(
    ("template", "named"),
    [
        ("nur {marge}", "{marge}"),
        ("{ziel.__class__}", "{ziel.__class__"),
        ("für 199 pro Kopf", "199"),
        ("{preis_pro_person}0", "0"),
        ("für ４２ Gäste", "４２"),
        ("zweiundvierzig Gäste", "zweiundvierzig"),
        ("a three-night stay", "three"),
        ("eine viertägige Reise", "viertägige"),
        ("im Juni", "Juni"),
        ("für einen Euro", "Euro"),
        ("x" * 20_001, "20000"),
    ],
    ids=lambda value: value[:20],
)
def test_unknown_placeholders_and_own_figures_are_refused_by_name(template, named):
    with pytest.raises(BadInput) as refusal:
        fill(template, VALUES)
    assert named in refusal.value.text.en
