"""The workbook's cost lines, and the optional extras beside them."""

from xlsxwriter.utility import xl_col_to_name  # type: ignore[import-untyped]

from travel.documents import costing_labels, formulas
from travel.documents.class_formulas import bearers, per_head
from travel.documents.figure import PriceClass
from travel.documents.sheet import Number, Sheet
from travel.model.draft import Entwurf
from travel.model.labels import class_name
from travel.model.prices import Kalkulation, Posten
from travel.prose.voice import Voice

_FIRST_CLASS = 7
"""Its column, from 0. The classes stand between the figures and the source."""


def widths(classes: list[PriceClass]) -> list[int]:
    return [64, 14, 10, 13, 17, 16, 16, *[22] * len(classes), 48]


def costs(sheet: Sheet, say: Voice, sums: Kalkulation, classes: list[PriceClass]) -> dict[str, str]:
    """Writes the lines, and returns how formulas refer to them."""
    *titles, source = costing_labels.columns(say)
    titles += [say("Per head: {klasse}", klasse=class_name(one.name)) for one in classes]
    sheet.heading([*titles, source], range(2, len(titles)))
    first, kinds = sheet.next_row, costing_labels.kinds(say)
    for posten in sorted(sums.posten, key=lambda posten: posten.id == "puffer"):
        at = sheet.next_row
        quantity, price, amount, outside = _figures(posten, at)
        if posten.id == "puffer" and at > first:
            arts, amounts = (f"{column}{first}:{column}{at - 1}" for column in "BE")
            shared = f'SUM({amounts})-SUMIF({arts},"{{singles}}",{amounts})'
            quantity = Number("euros", posten.menge, shared)
            price = Number("share", posten.einzelpreis, editable=True)
        sheet.row(
            [
                say.spell(posten.text),
                kinds[posten.art],
                *(quantity, price, amount, outside),
                Number("euros", posten.betrag * outside.value, f"E{at}*F{at}"),
                *_shares(posten, at, classes),
                costing_labels.source(say, posten.fundstelle),
            ]
        )
    # The ranges take in the empty row below, so that a line inserted above it is counted.
    last = sheet.next_row
    sheet.note()
    columns = {"kinds": "B", "amounts": "E", "outside_shares": "F", "outside": "G"}
    columns |= {f"column_{one.index}": xl_col_to_name(_FIRST_CLASS + one.index) for one in classes}
    ranges = {name: f"{column}{first}:{column}{last}" for name, column in columns.items()}
    return ranges | {"singles": kinds["einzelzimmer"]}


def extras(sheet: Sheet, say: Voice, entwurf: Entwurf, classes: list[PriceClass]) -> None:
    if not entwurf.kalkulation.extras:
        return
    _, _, *figures, _, source = costing_labels.columns(say)
    gap = [""] * len(classes)
    titles = [say("Optional extras, outside the total"), say("Travellers"), *figures]
    sheet.heading([*titles, say("Price per person"), *gap, source], range(1, _FIRST_CLASS))
    for extra in entwurf.kalkulation.extras:
        at = sheet.next_row
        price = formulas.extra_price(entwurf, f"E{at}", f"E{at}*F{at}", f"B{at}")
        sheet.row(
            [
                say.spell(extra.posten.text),
                Number("count", extra.personen, editable=True),
                *_figures(extra.posten, at),
                Number("euros", extra.preis, price),
                *gap,
                costing_labels.source(say, extra.posten.fundstelle),
            ]
        )
    sheet.note()


def _figures(posten: Posten, row: int) -> tuple[Number, Number, Number, Number]:
    return (
        Number("count", posten.menge, editable=True),
        Number("euros", posten.einzelpreis, editable=True),
        Number("euros", posten.betrag, f"ROUND(C{row}*D{row},2)"),
        Number("share", posten.ausserhalb_eu / 100, editable=True),
    )


def _shares(posten: Posten, row: int, classes: list[PriceClass]) -> list[Number | str]:
    bearing = bearers(posten, classes)
    share = f"E{row}/({'+'.join(one.cell('personen') for one in bearing)})"
    return [
        Number("euros", per_head(posten, one, classes), share) if one in bearing else ""
        for one in classes
    ]
