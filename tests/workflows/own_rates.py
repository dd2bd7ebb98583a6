"""An operator who has imported the example sheets, and the costing's worked example."""

from pathlib import Path

from tests.files import matching

EXAMPLES = Path(__file__).parents[2] / "examples"
MAIL = (
    "Wir sind 42 Personen aus Kassel und möchten vom 29. April bis 2. Mai nach Dresden fahren. "
    "Wir brauchen 4 Einzelzimmer. Bitte mit Halbpension. Wir reisen selbst an."
)


async def import_examples(app):
    sheets = matching(EXAMPLES / "tarife", "*.csv")
    await app.catalog.import_files([(path.name, path.read_bytes()) for path in sheets])


async def import_edited(app, name, old, new):
    sheet = (EXAMPLES / "tarife" / name).read_text("utf-8")
    assert old in sheet
    await app.catalog.import_files([(name, sheet.replace(old, new).encode())])


async def planned(app, more="", **felder):
    """That mail's run. It costs 236 € a person unless `more` or `felder` say otherwise."""
    await import_examples(app)
    desk = app.desk("tsv", "anna")
    run = await desk.plan(f"{MAIL} {more}")
    return await desk.set_fields(run.lauf, felder) if felder else run


def price(run):
    return run.entwurf.kalkulation.preis_pro_person


def blocking(run):
    return [befund.kennung or befund.regel for befund in run.entwurf.befunde if befund.blockiert]
