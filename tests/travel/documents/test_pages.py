from dataclasses import replace
from decimal import Decimal
from io import BytesIO
from zipfile import ZipFile

import numpy as np
import pytest
from PIL import Image
from pypdf import PdfReader

from tests.travel.documents.files import APPROVED, named, pages, text_of, word_text
from tests.travel.prose.drafts import draft, ski_rates, ski_request
from tests.travel.trips import anfrage, katalog, programmpunkt, wunschpunkt
from travel.catalog.profiles import Portrait, Profil
from travel.documents import glyphs, render
from travel.documents.pictures import accepted
from travel.documents.typesetting import own_fonts
from travel.messages import BadInput, euros
from travel.model.customer import Betreuung
from travel.model.tour_operator import Standardtexte, Veranstalter

FIRM = Veranstalter(
    name="Fernweh GmbH",
    iban="DE021203",
    registereintrag="HRB 77",
    texte={"de": Standardtexte(ueber_uns="Seit jeher am Meer.", hinweise="Handtuch mitbringen.")},
)
KOPF = replace(
    APPROVED,
    nummer="2027-0042",
    bestellnummer="4500-77",
    empfaenger=("Lindenhof-Gymnasium", "Frau Dr. Brandl", "Schulweg 4", "34117 Kassel"),
    betreuung=Betreuung(name="Jonas Petersen"),
)


@pytest.mark.parametrize("suffix", [".pdf", ".docx"])
def test_the_offer_names_its_number_its_customer_and_its_firm(suffix):
    shown = text_of(render(draft(veranstalter=FIRM), suffix, KOPF), suffix)
    for words in ("2027-0042", "4500-77", "Schulweg 4", "Jonas Petersen", "am Meer", "Handtuch"):
        assert words in shown
    assert [words for words in (KOPF.lauf, "Musterangebot") if words in shown] == []
    assert suffix == ".docx" or ("IBAN DE02 1203" in shown and "HRB 77" in shown)


@pytest.mark.parametrize("customer", ["Lindenhof-Gymnasium", "Lindenhof und Umgebung " * 8])
@pytest.mark.parametrize("page", [0, 1])
def test_the_address_lies_in_the_envelopes_window_on_cover_and_letter(customer, page):
    kopf, found = replace(KOPF, empfaenger=(customer, *KOPF.empfaenger[1:])), []

    def note(words, matrix, text_matrix, *_):
        if "Lindenhof" in words or "34117" in words:
            x = text_matrix[4] * matrix[0] + matrix[4]
            y = text_matrix[5] * matrix[3] + matrix[5]
            found.append((x / 72 * 25.4, 297 - y / 72 * 25.4))

    PdfReader(BytesIO(render(draft(), ".pdf", kopf))).pages[page].extract_text(visitor_text=note)
    found = [(x, y) for x, y in found if y < 250]  # the cover names the customer below too
    assert len(found) >= 2
    assert all(24.9 < x < 25.1 and 62.7 < y < 90 for x, y in found), found


def test_the_form_and_the_parents_sheet_are_a_page_each_and_parents_see_no_total():
    entwurf = draft(ski_request(gruppenart="schule"), ski_rates())
    *everything, form, sheet = pages(render(entwurf, ".pdf", KOPF))
    sums = entwurf.kalkulation
    for words in ("Annahme des Angebots", "07.01.2027", "Sauna", "Unterschrift"):
        assert words in form
    prices = (sums.preis_pro_person, sums.staffeln[0].preis_pro_person)
    for words in ("für die Eltern", "Mein Kind fährt mit.", *(euros(one).de for one in prices)):
        assert words in sheet
    assert euros(sums.gesamtpreis).de not in sheet
    assert all("erfundenen Firma" in page for page in (*everything, form, sheet))


def test_ten_photos_that_hardly_compress_are_shown_in_a_mail_under_5_mb():
    names, file = [f"Besuch {letter}" for letter in "ABCDEFG"], BytesIO()
    noise = np.random.default_rng(1).integers(0, 256, (600, 900, 3), np.uint8)
    Image.fromarray(noise).save(file, "JPEG")
    photos = [accepted(file.getvalue()).jpeg] * 10
    photos = [jpeg + bytes(n) for n, jpeg in enumerate(photos)]
    request = anfrage(programm=tuple(map(wunschpunkt, names)))
    request = request.model_copy(update={"abreise": request.abreise.replace(day=9)})
    entwurf = draft(request, katalog(programm=tuple(map(programmpunkt, names))))
    portraits = {
        (name, "Dresden"): Portrait(Profil(beschreibung=f"Alles über {name}."), (photo,))
        for name, photo in zip(names, photos, strict=False)
    }
    portraits["Haus Elbblick", "Dresden"] = Portrait(Profil(), tuple(photos[7:]))
    word = render(entwurf, ".docx", KOPF, portraits)
    assert all(f"Alles über {name}." in word_text(word) for name in names)
    assert ZipFile(BytesIO(word)).read("word/document.xml").count(b".jpg") == 12  # cover and sheet
    assert len(render(entwurf, ".eml", KOPF, portraits)) < 5_000_000


def test_a_letter_that_no_font_has_is_named(monkeypatch):
    monkeypatch.setattr(glyphs, "installed_fonts", own_fonts)
    with pytest.raises(BadInput, match=r'"王" \(U\+738B .*Chor 王芳'):
        render(named("Chor 王芳"), ".pdf", APPROVED)
    assert "Chor 王芳" in word_text(render(named("Chor 王芳"), ".docx", APPROVED))


def test_word_needs_no_compatibility_mode():
    settings = ZipFile(BytesIO(render(draft(), ".docx", KOPF))).read("word/settings.xml").decode()
    assert settings.count("compatibilityMode") == 1
    assert 'word" w:val="15"' in settings


def test_a_small_group_may_lose_a_third_at_most():
    entwurf = draft(anfrage(personen=12, verkehrsmittel="eigen", einzelzimmer=None))
    assert entwurf.konditionen.mindestgruppe == 8


def test_the_groups_sheet_warns_of_the_dearest_smaller_group_not_of_the_smallest():
    entwurf = draft()
    first, second, *rest = entwurf.kalkulation.staffeln
    dear = tuple(one.model_copy(update={"preis": Decimal(999)}) for one in second.preise)
    second = second.model_copy(update={"preis_pro_person": Decimal(999), "preise": dear})
    sums = entwurf.kalkulation.model_copy(update={"staffeln": (first, second, *rest)})
    sheet = pages(render(entwurf.model_copy(update={"kalkulation": sums}), ".pdf", KOPF))[-1]
    assert "höchstens 999,00" in sheet
