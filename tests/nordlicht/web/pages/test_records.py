from tests.nordlicht.web.office import MAIL
from tests.nordlicht.web.pages.visitor import review_of, visit


async def test_the_signature_is_mended_into_the_record_and_the_run_is_moved(office, berta):
    review = await review_of(berta, MAIL.rstrip() + "\nAm Sportplatz 3, 34117 Kassel")
    assert review.html.select("#set-up a[href='/operator']")
    form = await berta.open(review.html.select_one("#addressee a")["href"])
    refused = await form.send("save", **{"kontakte.0.email": "petra"})
    assert (refused.status, len(refused.html.select("[aria-invalid]"))) == (422, 1)
    review = await form.send("save", name="<b>TSV</b>", **{"kontakte.0.anrede": "frau"})
    assert "<b>TSV</b>, Frau Petra Lindner, Am Sportplatz 3" in review.text("#addressee")
    assert (await form.send("save")).status == 409

    before = (await review.run()).entwurf.text.einleitung
    opening = review.filled("letter")["einleitung"] + " Das Pfand ist 15 €."
    review = await review.send("letter", einleitung=opening, briefanrede="Moin Petra,")
    run = await review.run()
    assert run.entwurf.text.anrede == "Moin Petra,"
    assert run.entwurf.text.einleitung == before + " Das Pfand ist 15 €."
    assert (run.vorgaben.schluss, "approve" in review.forms()) == (None, True)
    dearer = await review.desk_and_run()[0].direct(run.lauf, {"aufschlag": 30})
    assert f"{dearer.entwurf.kalkulation.preis_pro_person:.0f},00" in dearer.entwurf.text.einleitung

    new = await berta.open("/new-customer")
    await new.send("create", mandant="Chor", name="Kammerchor", data_location="EU")
    assert await (await office.nordlicht.customer("chor")).policy() == {"data_location": "EU"}
    assert "Kammerchor" in (await berta.open("/customers?q=kammer")).text("tbody")
    review = await berta.open(review.path)
    assert (await review.send("move", to="niemand")).status == 422
    assert (await review.send("move", to="chor")).path == f"/customers/chor/runs/{run.lauf}"


async def test_nobody_moves_a_run_to_or_learns_of_a_customer_that_is_not_theirs(office):
    address = await office.draft()
    await office.nordlicht.add_customer("fremd", "ada", kunde={"name": "Geheimbund"})
    paula = await visit(office, "paula", "planner", mandants=["tsv", "chor"])
    for page in ("/new", "/customers", address.removeprefix("/api")):
        assert "Geheimbund" not in str((await paula.open(page)).html)
    assert (await paula.open("/new")).filled("plan")["mandant"] == ""
    script = await office.script("anna", "planner", mandants=["tsv", "chor"])
    assert (await script.post(f"{address}/move", json={"mandant": "fremd"})).status_code == 404
    policy = {"policy": {"data_location": "EU"}}
    assert (await script.put("/api/customers/chor", json=policy)).status_code == 403
    assert (await script.put("/api/customers/chor", json={"kunde": {}})).status_code == 201


async def test_the_operators_page_saves_only_what_was_edited(office, berta):
    page = await berta.open("/operator")
    rate = {"kurse.0.waehrung": "chf", "kurse.0.euro": "1,075", "kurse.0.ab": "2027-01-01"}
    gone = {"storno.0.ab_tage": "", "storno.0.prozent": ""}
    page = await page.send("save", name="Förde", aufschlag="12,5", **rate, **gone)
    assert "Without a telephone number" in page.text()
    set_up = await office.nordlicht.operator.show()
    assert set_up.gespeichert == ("aufschlag", "kurse", "name", "storno")
    firm = await office.nordlicht.operator.current()
    assert (str(firm.kurse[0].euro), len(firm.storno), firm.aufschlag) == ("1.075", 4, 12.5)
    assert (await page.send("save", **{"storno.4.ab_tage": "90"})).status == 422
    limited = await visit(office, "ada", "administrator", mandants=["tsv"])
    assert (await (await limited.open("/operator")).send("save", name="X")).status == 403
