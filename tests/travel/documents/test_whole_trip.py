from dataclasses import replace
from datetime import date

import pytest

from tests.travel.documents.files import APPROVED, mail, text_of
from tests.travel.prose.drafts import draft, ski_rates, ski_request, strings, three_towns
from tests.travel.trips import round_trip_rates
from travel.documents import render
from travel.messages import euros
from travel.model.cancellation import amendment
from travel.model.directives import Tagestext

each_format = pytest.mark.parametrize("suffix", [".pdf", ".docx", ".eml"])
both = pytest.mark.parametrize("suffix", [".pdf", ".docx"])


def shown(entwurf, suffix, kopf=APPROVED):
    file = render(entwurf, suffix, kopf)
    text = mail(file).get_body().get_content() if suffix == ".eml" else text_of(file, suffix)
    return " ".join(text.split())


def missing(parts, text):
    """A day's time and its words stand in two columns."""
    lines = (line for part in strings(parts) for line in part.splitlines())
    whole = "".join(text.split())
    return [line for line in lines if "".join(line.replace(" · ", "").split()) not in whole]


@both
def test_classes_free_places_and_extras_are_priced_in_tables(suffix):
    own = Tagestext(tag=2, titel="Piste", text="Erster Absatz.\n\nZweiter Absatz.")
    entwurf = draft(ski_request(), ski_rates(), tagestexte=(own,))
    sums, text = entwurf.kalkulation, shown(entwurf, suffix)
    for one in sums.preise:
        assert f"{one.personen} {euros(one.preis).de} {euros(one.personen * one.preis).de}" in text
    assert "Freiplätze 1 0,00 €" in text
    assert f"pro Person, bei 10 Personen {euros(sums.extras[0].preis).de}" in text
    assert [t for t in sums.staffeln for p in t.preise if euros(p.preis).de not in text] == []
    assert missing([(tag.titel, tag.text) for tag in entwurf.text.tage], text) == []


@both
def test_each_variant_has_its_own_days_services_and_terms(suffix):
    entwurf = draft(three_towns(), round_trip_rates())
    _, *chapters = shown(entwurf, suffix).split("Reiseverlauf Tag 1")
    for variant, chapter in zip((entwurf, *entwurf.varianten), chapters, strict=True):
        text = variant.text
        own = [
            part.text for part in text.bedingungen if part.id in ("reise", "unterkunft", "preis")
        ]
        assert missing([[tag.text for tag in text.tage], text.leistungen, own], chapter) == []
    assert ["Wir empfehlen" in chapter for chapter in chapters] == [False, False, True]


@each_format
def test_the_letter_sets_all_variants_side_by_side(suffix):
    entwurf = draft(three_towns(), round_trip_rates())
    letter = shown(entwurf, suffix).split("Mit freundlichen Grüßen")[0]
    names = ("Variante 1: Weimar", "Variante 2: Leipzig", "Variante 3: Dresden im Mai")
    prices = [euros(one.kalkulation.gesamtpreis).de for one in (entwurf, *entwurf.varianten)]
    assert missing([names, prices], letter) == []


@each_format
def test_an_amendment_says_what_it_amends_and_what_the_drop_outs_owe(suffix):
    entwurf = draft()
    nachtrag = amendment(1, entwurf, {"alle": 42}, [(date(2027, 1, 5), {"alle": 40})])
    text = shown(entwurf, suffix, replace(APPROVED, nachtrag=nachtrag))
    assert "ändert das angenommene Angebot (Fassung 1)" in text
    assert "Stornogebühren von 47,20 €" in text  # 2 × 236 € × 10 %
