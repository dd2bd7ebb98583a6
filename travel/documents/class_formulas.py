"""The workbook's figures for a group whose classes pay different prices.

Each class has a column beside the lines, with what a line costs for one of its heads. In a
formula, `{column_0}` is the first class's column, and `{personen_0}` its figure `personen`.
"""

from decimal import Decimal

from travel.documents.figure import Figure, PriceClass
from travel.model.draft import Entwurf
from travel.model.prices import Posten

_ZERO = Decimal(0)


def price_classes(entwurf: Entwurf) -> list[PriceClass]:
    """None while all who pay have one price: the group's own figures then give it."""
    paying = {one.klasse: one for one in entwurf.kalkulation.preise}
    if len(paying) < 2:
        return []
    return [
        PriceClass(index, klasse.name, one.personen, klasse.frei, one.preis)
        if (one := paying.get(klasse.name))
        else PriceClass(index, klasse.name, 0, klasse.frei, _ZERO)
        for index, klasse in enumerate(entwurf.auftrag.klassen)
    ]


def bearers(line: Posten, classes: list[PriceClass]) -> list[PriceClass]:
    if line.art == "einzelzimmer":
        return []
    return [one for one in classes if one.name in line.klassen or not line.klassen]


def per_head(line: Posten, klasse: PriceClass, classes: list[PriceClass]) -> Decimal:
    bearing = bearers(line, classes)
    return line.betrag / sum(one.heads for one in bearing) if klasse in bearing else _ZERO


def heads(classes: list[PriceClass]) -> list[Figure]:
    return [
        figure
        for one in classes
        for figure in (
            Figure("personen", "count", one.heads, klasse=one),
            Figure("freiplaetze", "count", one.free, editable=True, klasse=one),
        )
    ]


def costs(entwurf: Entwurf, classes: list[PriceClass]) -> list[Figure]:
    """What a head of each class costs, and what the free places add for each who pays."""
    lines = entwurf.kalkulation.posten
    whole, outside = [], []
    for one in classes:
        borne = [(per_head(line, one, classes), line.ausserhalb_eu / 100) for line in lines]
        cost = sum((amount for amount, _ in borne), _ZERO)
        abroad = sum((amount * share for amount, share in borne), _ZERO)
        column = one.cell("column")
        whole.append(Figure("je_kopf", "euros", cost, f"SUM({column})", klasse=one))
        weighted = f"SUMPRODUCT({column},{{outside_shares}})"
        outside.append(Figure("je_kopf_ausserhalb", "euros", abroad, weighted, klasse=one))
    return [
        *whole,
        _spread("umlage", whole, classes),
        *outside,
        _spread("umlage_ausserhalb", outside, classes),
    ]


def _spread(name: str, costs: list[Figure], classes: list[PriceClass]) -> Figure:
    pairs = list(zip(classes, costs, strict=True))
    free = "+".join(f"{one.cell('freiplaetze')}*{one.cell(cost.name)}" for one, cost in pairs)
    value = sum((one.free * cost.value for one, cost in pairs), _ZERO)
    payers = sum(one.payers for one in classes)
    return Figure(name, "euros", Decimal(value) / payers, f"({free})/{{zahlende}}")
