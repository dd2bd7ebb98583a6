from datetime import date
from io import BytesIO

import pytest
from pypdf import PdfReader

from tests.travel.documents.files import APPROVED, DRAFT, named, pages, text_of, word_text
from tests.travel.prose.drafts import draft, strings
from tests.travel.trips import anfrage, katalog
from travel.documents import render
from travel.documents.content import offer_of
from travel.documents.palette import Palette
from travel.messages import BadInput
from travel.model.directives import Tagestext
from travel.model.prices import Staffel

both = pytest.mark.parametrize("suffix", [".pdf", ".docx"])


def squeezed(text):
    return "".join(text.split())


@both
def test_the_document_holds_all_the_text_and_prices_and_no_cost(suffix):
    entwurf = draft()
    shown = text_of(render(entwurf, suffix, APPROVED), suffix)
    prose = entwurf.text.model_dump(exclude={"bedingungen": {"__all__": {"id"}}})
    assert [part for part in strings(prose) if squeezed(part) not in squeezed(shown)] == []
    for public in ("9.912,00 €", "216,00 €", "10.128,00 €", "42–46 Personen", "07.01.2027"):
        assert public in shown
    for secret in ("8.575", "1.553", "247,96", "Marge", "haeuser.csv", "ENTWURF", "29.12.2026"):
        assert secret not in shown


def test_until_approval_every_page_says_draft_and_a_sample_says_so_always():
    entwurf = draft(rates=katalog(muster=True))
    unapproved, approved = (pages(render(entwurf, ".pdf", kopf)) for kopf in (DRAFT, APPROVED))
    assert all("ENTWURF – noch nicht freigegeben" in page for page in unapproved)
    assert all("erfundenen Anbietern" in page for page in unapproved + approved)
    assert word_text(render(entwurf, ".docx", DRAFT)).startswith("ENTWURF")


def test_an_english_offer_has_english_stationery():
    first = pages(render(draft(sprache="en"), ".PDF", DRAFT), 2)[1]
    for words in ("DRAFT – not yet approved", "Valid until 7 Jan 2027", "Page 2 of", "€236.00"):
        assert words in first


def test_the_same_draft_gives_the_same_pdf():
    assert render(draft(), ".pdf", APPROVED) == render(draft(), ".pdf", APPROVED)


def test_european_names_are_set_in_the_packages_own_font():
    name = "Łódź Żółć Dvořák Şığİ Ελλάδα Київ Жуков"
    pdf = render(named(name), ".pdf", APPROVED)
    assert name in pages(pdf, 1)[0]
    fonts = PdfReader(BytesIO(pdf)).pages[0]["/Resources"]["/Font"].values()
    families = {font["/BaseFont"].split("+")[1].split("-")[0] for font in fonts}
    assert families == {"SourceSans3", "LibertinusSerif"}


@both
def test_markup_in_a_name_stays_text_and_control_characters_go(suffix):
    markup = '#read("offer.typ") *a* $b$ <c> @d // e \\ ] </w:t></w:r>&amp; {PAGE}'
    entwurf = named(f"{markup} A\x00B\x1bC\u202eD\uffffE\x0bZu\u0308rich")
    assert f"„{markup} ABCDE Zürich“" in text_of(render(entwurf, suffix, DRAFT), suffix)


def test_many_tiers_all_appear():
    entwurf = draft()
    staffeln = tuple(Staffel(von=n, bis=n + 4, preis_pro_person=900 - n) for n in range(7, 400, 5))
    sums = entwurf.kalkulation.model_copy(update={"staffeln": staffeln})
    pdf = render(entwurf.model_copy(update={"kalkulation": sums}), ".pdf", DRAFT)
    shown = text_of(pdf, ".pdf")
    assert all(f"{s.von}–{s.bis} Personen {s.preis_pro_person},00 €" in shown for s in staffeln)


def test_days_on_end_that_read_the_same_share_one_entry():
    same = tuple(Tagestext(tag=n, titel="Proben") for n in range(2, 11))
    entwurf = draft(anfrage(abreise=date(2027, 5, 9)), tagestexte=same)
    days = offer_of(entwurf, DRAFT, {}).content.chapters[0].days
    assert [day.number for day in days] == ["Tag 1", "Tag 2–10", "Tag 11"]
    assert days[1].date == "Fr, 30.04.2027 –\nSa, 08.05.2027"


def test_a_light_brand_colour_is_darkened_for_text_and_a_dark_one_kept():
    assert Palette.of("#0f4c5c").ink == "0F4C5C"
    yellow = Palette.of("#ffee00")
    assert yellow.brand == "FFEE00"
    assert max(bytes.fromhex(yellow.ink)) < 0x88


@pytest.mark.parametrize("suffix", [".txt", "", "pdf"])
def test_an_unknown_suffix_is_refused_with_the_known_ones(suffix):
    with pytest.raises(BadInput, match=r"\.pdf, \.docx, \.xlsx, \.eml"):
        render(draft(), suffix, DRAFT)


def test_a_lone_tier_is_left_out_since_it_repeats_the_price():
    entwurf = draft()
    sums = entwurf.kalkulation.model_copy(update={"staffeln": entwurf.kalkulation.staffeln[:1]})
    (chapter,) = offer_of(
        entwurf.model_copy(update={"kalkulation": sums}), DRAFT, {}
    ).content.chapters
    assert chapter.tiers == []
