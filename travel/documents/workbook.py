"""The internal costing as an Excel workbook with live formulas, a sheet for each variant."""

from datetime import datetime, time
from io import BytesIO

from xlsxwriter import Workbook  # type: ignore[import-untyped]

from travel.documents import costing_labels, formulas, workbook_lines
from travel.documents.class_formulas import price_classes
from travel.documents.content import Content, content_of
from travel.documents.kopf import Kopf
from travel.documents.sheet import Number, Sheet
from travel.model.draft import Entwurf
from travel.model.labels import class_name
from travel.model.prices import Kalkulation
from travel.prose.trip import Trip
from travel.prose.voice import Voice

_FIGURES = range(2, 7)
_STRESSED = ("einkauf", "preis_pro_person", "gesamtpreis", "marge_netto")


def costing_xlsx(entwurf: Entwurf, kopf: Kopf) -> bytes:
    content, say, file = content_of(entwurf, kopf), Voice.of(entwurf.auftrag), BytesIO()
    book = Workbook(file, {"in_memory": True})
    book.set_properties({"created": datetime.combine(kopf.datum, time(12))})
    for index, variant in enumerate((entwurf, *entwurf.varianten)):
        name = say("Variant {n}", n=index + 1) if entwurf.varianten else say("Costing")
        classes = price_classes(variant)
        sheet = Sheet(book, name, content.colours, workbook_lines.widths(classes))
        title = content.chapters[index].name or content.title
        _head(sheet, say, content, f"{title}, {Trip(variant.auftrag, variant).dates}")
        cells = workbook_lines.costs(sheet, say, variant.kalkulation, classes)
        cells |= _figures(sheet, say, variant)
        workbook_lines.extras(sheet, say, variant, classes)
        _tiers(sheet, say, variant.kalkulation)
        sheet.finish(cells)
    book.close()
    return file.getvalue()


def _head(sheet: Sheet, say: Voice, content: Content, title: str) -> None:
    marks = (say("Internal costing – not for customers"), content.draft_note, content.sample_note)
    reference = (" ".join(pair) for pair in content.reference)
    sheet.note(title, content.colours.ink, 16)
    sheet.note(" · ".join(filter(None, marks)), content.colours.alert)
    sheet.note(" · ".join((*content.recipient[:1], *reference)))
    sheet.note(
        say(
            "Change the blue cells and the formulas follow. The quantities hold for this group "
            "size."
        )
    )
    sheet.note()


def _figures(sheet: Sheet, say: Voice, entwurf: Entwurf) -> dict[str, str]:
    """Writes the figures, and returns their cells."""
    cells, labels = {}, costing_labels.figures(say)
    for title, figures in ((say("Basis"), formulas.basis), (say("Result"), formulas.result)):
        sheet.heading([title, *[""] * 4, say("as drafted")], _FIGURES)
        for figure in figures(entwurf):
            cells[figure.key] = f"E{sheet.next_row}"
            label = labels[figure.name]
            if figure.klasse:
                label += f": {say.spell(class_name(figure.klasse.name))}"
            live = Number(figure.unit, figure.value, figure.formula, figure.editable)
            sheet.row(
                [label, *[""] * 3, live, Number(figure.unit, figure.value)],
                stressed=figure.name in _STRESSED,
            )
        sheet.note()
    return cells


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
        by_class = [(say.spell(class_name(one.klasse)), one.preis) for one in staffel.preise]
        for name, price in by_class if len(by_class) > 1 else [("", staffel.preis_pro_person)]:
            sheet.row(
                [
                    name,
                    "",
                    Number("count", staffel.von),
                    Number("count", staffel.bis),
                    Number("euros", price),
                    Number("count", staffel.fahrzeuge) if staffel.fahrzeuge else "",
                ]
            )
