from io import BytesIO

import pytest
from pypdf import PdfReader, PdfWriter

from nordlicht import BadInput, Nordlicht, Refused, Settings
from tests.nordlicht.web.office import MAIL


def blank_pdf(width):
    writer, file = PdfWriter(), BytesIO()
    writer.add_blank_page(width, 500)
    writer.write(file)
    return file.getvalue()


async def test_what_is_saved_goes_before_the_settings_and_all_else_follows_them(
    in_memory_store, clock
):
    def opened(**operator):
        return Nordlicht(Settings(operator=operator), store=in_memory_store, clock=clock).operator

    await opened(name="Alt", telefon="1").change({"name": "Neu"}, "ada")
    later = opened(name="Alt", telefon="2")
    assert ((await later.current()).name, (await later.current()).telefon) == ("Neu", "2")
    assert (await later.change({"name": None}, "ada")).veranstalter["name"] == "Alt"
    with pytest.raises(Refused, match="since you saw it"):
        await later.change({"name": "Spät"}, "otto", version="0")


@pytest.mark.parametrize(
    ("fields", "files", "named"),
    [
        ({"logo": "logo.png"}, {}, "logo"),
        ({"hochgeladen": {"logo": "0"}}, {}, "hochgeladen"),
        ({"iban": "DE02 1203 0000 0000 2020 52"}, {}, "iban"),
        ({"aufschlag": -1}, {}, "aufschlag"),
        ({"name": "Neu"}, {"agb": b"no PDF"}, "agb"),
        ({}, {"logo": b""}, "logo"),
    ],
)
async def test_a_bad_value_or_file_is_named_and_nothing_is_saved(app, fields, files, named):
    with pytest.raises(BadInput, match=named):
        await app.operator.change(fields, "ada", files=files)
    assert (await app.operator.show()).gespeichert == ()


async def test_a_real_operator_needs_a_telephone_and_its_offer_keeps_its_texts_and_files(app):
    texts = {"de": {"einleitung": "Seit 1998 sind wir für Sie da.", "schluss": "Bis bald an Bord!"}}
    firm = {"name": "Förde Reisen", "iban": "DE02 1203 0000 0000 2020 51", "texte": texts}
    await app.operator.change(firm, "ada", files={"agb": blank_pdf(333)})
    desk = app.desk("tsv", "paula")
    run = await desk.plan(MAIL)
    assert run.entwurf.text.einleitung.startswith("Seit 1998")
    assert run.entwurf.text.schluss.endswith("an Bord!")
    with pytest.raises(Refused, match="telephone number is missing"):
        await desk.approve(run.lauf, revision=1)

    await app.operator.change({"telefon": "0431 123456"}, "ada")
    assert "Plan again to use them" in str((await desk.show(run.lauf)).entwurf.befunde)
    await desk.approve(run.lauf, revision=(await desk.replan(run.lauf)).revision)
    await app.operator.change({}, "ada", files={"agb": blank_pdf(444)})
    pages = PdfReader(BytesIO(await desk.export(run.lauf, ".pdf"))).pages
    assert pages[-1].mediabox.width == 333
    assert "2026-0001" in pages[1].extract_text()
    assert run.lauf not in "".join(page.extract_text() for page in pages)


async def test_the_preview_shows_the_set_up_and_stores_nothing(app):
    await app.operator.change({"name": "Förde Reisen"}, "ada")
    pdf = await app.operator.preview()
    assert "Förde Reisen" in PdfReader(BytesIO(pdf)).pages[1].extract_text()
    assert await app.store.partitions() == ["~veranstalter"]
    assert await app.store.census("~veranstalter") == {"veranstalter": 1}
