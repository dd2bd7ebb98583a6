"""The rules of docs/reference/costing.md as spreadsheet formulas.

`{name}` is another figure's cell. `{kinds}`, `{amounts}` and `{outside}` are columns of the lines,
and `{singles}` is the kind of the single rooms' lines.
"""

from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from travel.model.draft import Entwurf
from travel.model.law import MARGIN_TAX

Unit = Literal["count", "euros", "share"]


@dataclass(frozen=True)
class Figure:
    name: str
    unit: Unit
    value: Decimal | int
    """As in the draft. It is stored with a formula, for viewers that do not calculate."""
    formula: str | None = None
    editable: bool = False


def basis(entwurf: Entwurf) -> list[Figure]:
    sums, vorgaben, firm = (
        entwurf.kalkulation,
        entwurf.auftrag.vorgaben,
        entwurf.auftrag.veranstalter,
    )
    markup = firm.aufschlag if sums.aufschlag is None else sums.aufschlag
    shares = {"aufschlag": markup} if vorgaben.marge is None else {"zielmarge": vorgaben.marge}
    if vorgaben.zielpreis is not None:
        shares["mindestmarge"] = firm.mindestmarge
    shares["steuersatz"] = MARGIN_TAX.percent
    shares["anzahlung_prozent"] = entwurf.konditionen.anzahlung_prozent
    return [
        Figure("personen", "count", sums.personen),
        Figure("einzelzimmer", "count", sums.einzelzimmer),
        Figure("freiplaetze", "count", sums.personen - sums.zahlende, editable=True),
        Figure("zahlende", "count", sums.zahlende, "{personen}-{freiplaetze}"),
        Figure("rundung", "euros", vorgaben.rundung, editable=True),
        *(Figure(name, "share", share / 100, editable=True) for name, share in shares.items()),
    ]


def result(entwurf: Entwurf) -> list[Figure]:
    sums = entwurf.kalkulation
    singles = [posten for posten in sums.posten if posten.art == "einzelzimmer"]
    single_cost = sum(posten.betrag for posten in singles)
    outside, singles_outside = (
        sum(posten.betrag * posten.ausserhalb_eu / 100 for posten in lines)
        for lines in (sums.posten, singles)
    )
    share = sums.marge / sums.gesamtpreis if sums.gesamtpreis else 0
    total = "{zahlende}*{preis_pro_person}+{einzelzimmer}*{ez_zuschlag}"
    tax_free = "IF({einkauf}=0,0,ROUND(MAX({marge},0)*MIN({ausserhalb},{einkauf})/{einkauf},2))"
    tax = "ROUND((MAX({marge},0)-{marge_steuerfrei})*{steuersatz}/(1+{steuersatz}),2)"
    deposit = "ROUNDDOWN(ROUND({gesamtpreis}*{anzahlung_prozent},6),2)"
    return [
        Figure("einkauf", "euros", sums.einkauf, "SUM({amounts})"),
        Figure("einzeln", "euros", single_cost, 'SUMIF({kinds},"{singles}",{amounts})'),
        Figure("geteilt", "euros", sums.einkauf - single_cost, "{einkauf}-{einzeln}"),
        Figure("ausserhalb", "euros", outside, "SUM({outside})"),
        Figure(
            "einzeln_ausserhalb", "euros", singles_outside, 'SUMIF({kinds},"{singles}",{outside})'
        ),
        _price(entwurf),
        _supplement(entwurf, costed=bool(singles)),
        Figure("gesamtpreis", "euros", sums.gesamtpreis, total),
        Figure("marge", "euros", sums.marge, "ROUND({gesamtpreis}-{einkauf},2)"),
        Figure("marge_anteil", "share", share, "IF({gesamtpreis}=0,0,{marge}/{gesamtpreis})"),
        Figure("marge_steuerfrei", "euros", sums.marge_steuerfrei, tax_free),
        Figure("umsatzsteuer", "euros", sums.umsatzsteuer, tax),
        Figure("marge_netto", "euros", sums.marge - sums.umsatzsteuer, "{marge}-{umsatzsteuer}"),
        Figure("anzahlung", "euros", entwurf.konditionen.anzahlung, deposit),
    ]


def _price(entwurf: Entwurf) -> Figure:
    price = entwurf.kalkulation.preis_pro_person
    if entwurf.auftrag.vorgaben.zielpreis is not None:
        return Figure("preis_pro_person", "euros", price, editable=True)
    sale = _sale(entwurf, "{geteilt}", "({ausserhalb}-{einzeln_ausserhalb})")
    return Figure("preis_pro_person", "euros", price, _up(sale + "/{zahlende}"))


def _supplement(entwurf: Entwurf, *, costed: bool) -> Figure:
    """With no single room among the lines there is nothing here to work it out from."""
    supplement = entwurf.kalkulation.ez_zuschlag
    if not costed:
        return Figure("ez_zuschlag", "euros", supplement)
    sale = _sale(entwurf, "{einzeln}", "{einzeln_ausserhalb}")
    if entwurf.auftrag.vorgaben.zielpreis is not None:
        sale = "MAX(" + sale + ",{einzeln}/(1-{mindestmarge}))"
    return Figure("ez_zuschlag", "euros", supplement, _up(sale + "/{einzelzimmer}"))


def _sale(entwurf: Entwurf, cost: str, outside: str) -> str:
    if entwurf.auftrag.vorgaben.marge is not None:
        return f"{cost}/(1-{{zielmarge}})"
    return f"({cost}+{{aufschlag}}*({cost}+{{steuersatz}}*({cost}-{outside})))"


def _up(amount: str) -> str:
    # Binary fractions can land a hair above a whole euro, which would round up by a further one.
    return f"ROUNDUP(ROUND({amount}/{{rundung}},9),0)*{{rundung}}"
