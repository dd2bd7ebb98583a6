"""The internal costing as an Excel workbook with live formulas."""

from datetime import datetime, time
from io import BytesIO

from xlsxwriter import Workbook  # type: ignore[import-untyped]

from travel.catalog.rates import Fundstelle
from travel.documents import formulas
from travel.documents.content import content_of
from travel.documents.kopf import Kopf
from travel.documents.sheet import Number, Sheet
from travel.model.draft import Entwurf
from travel.model.prices import Kalkulation
from travel.prose.voice import Voice

_COLUMNS = {
    "line": 64, "kind": 14, "quantity": 10, "unit_price": 13, "amount": 17, "outside_share": 16,
    "outside_amount": 16, "source": 48,
}  # fmt: skip
_FIGURES = range(2, 7)
_STRESSED = ("einkauf", "preis_pro_person", "gesamtpreis", "marge_netto")


def costing_xlsx(entwurf: Entwurf, kopf: Kopf) -> bytes:
    content, say, file = content_of(entwurf, kopf), Voice.of(entwurf.auftrag), BytesIO()
    book = Workbook(file, {"in_memory": True})
    book.set_properties({"created": datetime.combine(kopf.datum, time(12))})
    sheet = Sheet(book, say("costing.sheet"), content.colours, list(_COLUMNS.values()))
    marks = (say("costing.internal"), content.draft_note, content.sample_note)
    reference = (" ".join(pair) for pair in content.reference)
    sheet.note(f"{content.title}, {content.period}", content.colours.ink, 16)
    sheet.note(" · ".join(filter(None, marks)), content.colours.alert)
    sheet.note(" · ".join((*content.recipient[:1], *reference)))
    sheet.note(say("costing.hint"))
    sheet.note()
    _figures(sheet, say, entwurf, _lines(sheet, say, entwurf.kalkulation))
    _tiers(sheet, say, entwurf.kalkulation)
    book.close()
    return file.getvalue()


def _lines(sheet: Sheet, say: Voice, sums: Kalkulation) -> dict[str, str]:
    """Writes the lines, and returns how formulas refer to them."""
    sheet.heading([say(f"costing.{name}") for name in _COLUMNS], _FIGURES)
    first, singles = sheet.next_row, say("kind.einzelzimmer")
    for posten in sorted(sums.posten, key=lambda posten: posten.id == "puffer"):
        at, outside = sheet.next_row, posten.ausserhalb_eu / 100
        quantity = Number("count", posten.menge, editable=True)
        price = Number("euros", posten.einzelpreis, editable=True)
        if posten.id == "puffer" and at > first:
            kinds, amounts = (f"{column}{first}:{column}{at - 1}" for column in "BE")
            shared = f'SUM({amounts})-SUMIF({kinds},"{singles}",{amounts})'
            quantity = Number("euros", posten.menge, shared)
            price = Number("share", posten.einzelpreis, editable=True)
        sheet.row(
            [
                posten.text(say.sprache),
                say(f"kind.{posten.art}"),
                quantity,
                price,
                Number("euros", posten.betrag, f"ROUND(C{at}*D{at},2)"),
                Number("share", outside, editable=True),
                Number("euros", posten.betrag * outside, f"E{at}*F{at}"),
                _source(say, posten.fundstelle),
            ]
        )
    # The ranges take in the empty row below, so that a line inserted above it is counted.
    last = sheet.next_row
    sheet.note()
    columns = {"kinds": "B", "amounts": "E", "outside": "G"}
    return {name: f"{c}{first}:{c}{last}" for name, c in columns.items()} | {"singles": singles}


def _source(say: Voice, fundstelle: Fundstelle) -> str:
    source = say(f"source.{fundstelle.art}", name=fundstelle.name)
    if fundstelle.zeile is None:
        return source
    return say("source.row", source=source, row=fundstelle.zeile)


def _figures(sheet: Sheet, say: Voice, entwurf: Entwurf, lines: dict[str, str]) -> None:
    cells = dict(lines)
    for title, figures in (("basis", formulas.basis), ("result", formulas.result)):
        sheet.heading([say(f"costing.{title}"), *[""] * 4, say("costing.as_drafted")], _FIGURES)
        for figure in figures(entwurf):
            cells[figure.name] = f"E{sheet.next_row}"
            formula = figure.formula and figure.formula.format_map(cells)
            live = Number(figure.unit, figure.value, formula, figure.editable)
            sheet.row(
                [say(f"costing.{figure.name}"), *[""] * 3, live, Number(figure.unit, figure.value)],
                stressed=figure.name in _STRESSED,
            )
        sheet.note()


def _tiers(sheet: Sheet, say: Voice, sums: Kalkulation) -> None:
    if sums.staffeln:
        names = ("tiers", None, "from", "to", "preis_pro_person", "coaches")
        sheet.heading([say(f"costing.{name}") if name else "" for name in names], _FIGURES)
    for staffel in sums.staffeln:
        sheet.row(
            [
                "",
                "",
                Number("count", staffel.von),
                Number("count", staffel.bis),
                Number("euros", staffel.preis_pro_person),
                Number("count", staffel.fahrzeuge) if staffel.fahrzeuge else "",
            ]
        )
