from datetime import date

import pytest

from tests.travel.prose.drafts import draft, section, words
from tests.travel.trips import (
    TUNIS,
    anfrage,
    eingeholt,
    elbblick,
    haus,
    katalog,
    ort,
    wunsch,
)
from travel.checks import check
from travel.model.directives import Zusatzposten
from travel.model.preference import Vorliebe


def test_payment_and_withdrawal_give_amounts_and_days():
    entwurf = draft()
    assert "20 % des Gesamtpreises fällig, das sind 2.025,60 €" in section(entwurf, "zahlung")
    assert "Restzahlung ist am 30.03.2027 fällig" in section(entwurf, "zahlung")
    assert "42 Personen" in section(entwurf, "mindestgruppe")
    assert "bis zum 22.04.2027" in section(entwurf, "mindestgruppe")
    scale = section(entwurf, "ruecktritt").splitlines()
    assert (scale[1], scale[-1]) == ("bis 60 Tage vor Reisebeginn: 10 %", "danach: 85 %")


def test_at_short_notice_all_is_due_at_once():
    entwurf = draft(anfrage(anreise=date(2026, 12, 19), abreise=date(2026, 12, 21)))
    assert "fallen zusammen" in section(entwurf, "zahlung")
    assert "endete am 12.12.2026" in section(entwurf, "mindestgruppe")


@pytest.mark.parametrize(
    ("ziel", "expected"),
    [(ort("Prag", 50.09, 14.42, "CZ"), "kein Visum"), (TUNIS, "Reisepass und ein Visum")],
)
def test_formalities_follow_the_destination(ziel, expected):
    entwurf = draft(anfrage(nach=ziel), katalog(haeuser=(haus(ort=ziel),)))
    assert expected in section(entwurf, "einreise")


def test_each_wish_is_shown_as_met_or_passed_over():
    asked = (wunsch("merkmal", "sauna"), wunsch("programm", "oper"))
    entwurf = draft(anfrage(anforderungen=asked), katalog(haeuser=(elbblick(merkmale=("sauna",)),)))
    assert section(entwurf, "wuensche").startswith("Berücksichtigt haben wir: Sauna.")
    assert section(entwurf, "wuensche").endswith("Oper.")


def test_accessibility_is_promised_only_as_far_as_the_rates_state_it():
    request = anfrage(barrierefrei=True)
    unknown, stated = (katalog(haeuser=(haus(barrierefreie_zimmer=n),)) for n in (None, 2))
    assert "barrierefreie Zimmer" not in section(draft(request, unknown), "mobilitaet")
    assert "barrierefreie Zimmer" in section(draft(request, stated), "mobilitaet")


def test_services_follow_the_lines_that_are_in_the_price():
    extras = (
        Zusatzposten(text="Reiseleitung", preis=300),
        Zusatzposten(text="Nachlass", preis=-50),
    )
    text = draft(zusatzposten=extras, puffer=3, freiplaetze=2, ohne_posten=("ortstaxe",)).text
    assert text.leistungen == (
        "3 Übernachtungen mit Halbpension, „Haus Elbblick“ in Dresden",
        "4 Einzelzimmer (im Gesamtpreis enthalten)",
        "Reiseleitung",
        "2 Freiplätze",
    )
    assert any("Ortstaxe" in line for line in text.nicht_enthalten)


@pytest.mark.parametrize(
    ("line", "service"),
    [
        ("bahn", "Bahnfahrt"),
        ("unterkunft", "Übernachtungen"),
        ("einzelzimmer", "Einzelzimmer"),
        ("programm:Stadtführung", "Stadtführung"),
    ],
)
def test_a_line_that_the_planner_removed_is_no_service(line, service):
    request = anfrage(verkehrsmittel="bahn", anforderungen=(wunsch("programm", "stadtfuehrung"),))
    assert service in " ".join(draft(request).text.leistungen)
    assert service not in " ".join(draft(request, ohne_posten=(line,)).text.leistungen)


@pytest.mark.parametrize(
    "said",
    [
        {"leistung": "Dampferfahrt", "beschreibung": "netto 9"},
        {"beschreibung": "Dampferfahrt netto 9"},
    ],
)
def test_a_quoted_visit_is_named_by_its_service_and_not_by_its_supplier_or_a_price(said):
    request = anfrage()
    quote = eingeholt(request, "programm", 12, anbieter="Weiße Flotte", **said)
    entwurf = draft(request, angebote=(quote,))
    assert "Dampferfahrt" in entwurf.text.leistungen
    assert "netto" not in words(entwurf)
    assert "Weiße Flotte" not in words(entwurf)


@pytest.mark.parametrize("thema", ["verkehrsmittel", "programm", "merkmal", "sonstiges"])
def test_the_customer_reads_no_cost_and_no_stored_preference(thema):
    wert = {"verkehrsmittel": "bahn", "programm": "oper", "merkmal": "sauna"}.get(thema)
    liking = Vorliebe(thema=thema, bevorzugt=wert, wortlaut="Vorstand nörgelt sonst")
    entwurf = draft(anfrage(verkehrsmittel=None), vorlieben={"v1": liking})
    sums, text = entwurf.kalkulation, words(entwurf)
    assert "nörgelt" not in text
    for secret in (sums.einkauf, sums.marge, sums.umsatzsteuer):
        assert f"{secret % 1000:.2f}".replace(".", ",") not in text


@pytest.mark.parametrize("means", ["eigen", "bus", "bahn"])
@pytest.mark.parametrize("style", [{}, {"anrede": "du", "kurz": True}, {"sprache": "en"}])
def test_the_pruefer_finds_no_fault_with_the_text(means, style):
    request = anfrage(verkehrsmittel=means, anforderungen=(wunsch("programm", "stadtfuehrung"),))
    entwurf = draft(request, katalog(muster=True), freiplaetze=2, **style)
    findings = check(entwurf.auftrag, entwurf, entwurf.text)
    assert [befund.text.en for befund in findings if befund.agent == "texter"] == []
