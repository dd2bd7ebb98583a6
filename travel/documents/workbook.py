"""The internal costing as an Excel workbook with live formulas."""

from datetime import datetime, time
from io import BytesIO

from xlsxwriter import Workbook  # type: ignore[import-untyped]

from travel.documents import costing_labels, formulas
from travel.documents.content import content_of
from travel.documents.kopf import Kopf
from travel.documents.sheet import Number, Sheet
from travel.model.draft import Entwurf
from travel.model.prices import Kalkulation
from travel.prose.voice import Voice

_WIDTHS = (64, 14, 10, 13, 17, 16, 16, 48)
_FIGURES = range(2, 7)
_STRESSED = ("einkauf", "preis_pro_person", "gesamtpreis", "marge_netto")


def costing_xlsx(entwurf: Entwurf, kopf: Kopf) -> bytes:
    content, say, file = content_of(entwurf, kopf), Voice.of(entwurf.auftrag), BytesIO()
    book = Workbook(file, {"in_memory": True})
    book.set_properties({"created": datetime.combine(kopf.datum, time(12))})
    sheet = Sheet(book, say("Costing"), content.colours, _WIDTHS)
    marks = (say("Internal costing – not for customers"), content.draft_note, content.sample_note)
    reference = (" ".join(pair) for pair in content.reference)
    sheet.note(f"{content.title}, {content.period}", content.colours.ink, 16)
    sheet.note(" · ".join(filter(None, marks)), content.colours.alert)
    sheet.note(" · ".join((*content.recipient[:1], *reference)))
    sheet.note(
        say(
            "Change the blue cells and the formulas follow. The quantities hold for this group "
            "size."
        )
    )
    sheet.note()
    _figures(sheet, say, entwurf, _lines(sheet, say, entwurf.kalkulation))
    _tiers(sheet, say, entwurf.kalkulation)
    book.close()
    return file.getvalue()


def _lines(sheet: Sheet, say: Voice, sums: Kalkulation) -> dict[str, str]:
    """Writes the lines, and returns how formulas refer to them."""
    sheet.heading(costing_labels.columns(say), _FIGURES)
    first, names = sheet.next_row, costing_labels.kinds(say)
    singles = names["einzelzimmer"]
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
                names[posten.art],
                quantity,
                price,
                Number("euros", posten.betrag, f"ROUND(C{at}*D{at},2)"),
                Number("share", outside, editable=True),
                Number("euros", posten.betrag * outside, f"E{at}*F{at}"),
                costing_labels.source(say, posten.fundstelle),
            ]
        )
    # The ranges take in the empty row below, so that a line inserted above it is counted.
    last = sheet.next_row
    sheet.note()
    columns = {"kinds": "B", "amounts": "E", "outside": "G"}
    return {name: f"{c}{first}:{c}{last}" for name, c in columns.items()} | {"singles": singles}


def _figures(sheet: Sheet, say: Voice, entwurf: Entwurf, lines: dict[str, str]) -> None:
    cells, labels = dict(lines), costing_labels.figures(say)
    for title, figures in ((say("Basis"), formulas.basis), (say("Result"), formulas.result)):
        sheet.heading([title, *[""] * 4, say("as drafted")], _FIGURES)
        for figure in figures(entwurf):
            cells[figure.name] = f"E{sheet.next_row}"
            formula = figure.formula and figure.formula.format_map(cells)
            live = Number(figure.unit, figure.value, formula, figure.editable)
            sheet.row(
                [labels[figure.name], *[""] * 3, live, Number(figure.unit, figure.value)],
                stressed=figure.name in _STRESSED,
            )
        sheet.note()


def _tiers(sheet: Sheet, say: Voice, sums: Kalkulation) -> None:
    if sums.staffeln:
        names = (
            say.say_as("workbook", "from"),
            say.say_as("workbook", "to"),
            say("Price per person"),
            say("Coaches"),
        )
        sheet.heading([say("Tiers as drafted"), "", *names], _FIGURES)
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
