"""The rules of docs/reference/costing.md as spreadsheet formulas.

`{name}` is another figure's cell. `{kinds}`, `{amounts}` and `{outside}` are columns of the lines,
and `{singles}` is the kind of the single rooms' lines.
"""

from collections.abc import Sequence

from travel.documents import class_formulas
from travel.documents.figure import Figure, PriceClass
from travel.model.draft import Entwurf
from travel.model.law import MARGIN_TAX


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
    classes = class_formulas.price_classes(entwurf)
    free = "+".join(one.cell("freiplaetze") for one in classes)
    return [
        *class_formulas.heads(classes),
        Figure("personen", "count", sums.personen),
        Figure("einzelzimmer", "count", sums.einzelzimmer),
        Figure("freiplaetze", "count", sums.personen - sums.zahlende, free, editable=not free),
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
    classes = class_formulas.price_classes(entwurf)
    fares = "+".join(
        f"({one.cell('personen')}-{one.cell('freiplaetze')})*{one.cell('preis_pro_person')}"
        for one in classes
        if one.payers
    )
    total = (fares or "{zahlende}*{preis_pro_person}") + "+{einzelzimmer}*{ez_zuschlag}"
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
        *(class_formulas.costs(entwurf, classes) if classes else ()),
        *([_price(entwurf, one, classes) for one in classes if one.payers] or [_price(entwurf)]),
        _supplement(entwurf, costed=bool(singles)),
        Figure("gesamtpreis", "euros", sums.gesamtpreis, total),
        Figure("marge", "euros", sums.marge, "ROUND({gesamtpreis}-{einkauf},2)"),
        Figure("marge_anteil", "share", share, "IF({gesamtpreis}=0,0,{marge}/{gesamtpreis})"),
        Figure("marge_steuerfrei", "euros", sums.marge_steuerfrei, tax_free),
        Figure("umsatzsteuer", "euros", sums.umsatzsteuer, tax),
        Figure("marge_netto", "euros", sums.marge - sums.umsatzsteuer, "{marge}-{umsatzsteuer}"),
        Figure("anzahlung", "euros", entwurf.konditionen.anzahlung, deposit),
    ]


def extra_price(entwurf: Entwurf, cost: str, outside: str, heads: str) -> str:
    return _up(f"{_sale(entwurf, cost, outside)}/{heads}")


def _price(
    entwurf: Entwurf, klasse: PriceClass | None = None, classes: Sequence[PriceClass] = ()
) -> Figure:
    """A price that was sent or set is an input, and a target price sets the others' by cost."""
    sums, targeted = entwurf.kalkulation, entwurf.auftrag.vorgaben.zielpreis is not None
    leading = next((one for one in classes if one.name == sums.leading.klasse), None)
    if sums.gebunden or (targeted and klasse == leading):
        formula = None
    elif targeted and klasse and leading:
        singles = "+{einzeln}/{zahlende}" * sums.alle_im_einzelzimmer
        own, base = (f"({one.cell('je_kopf')}+{{umlage}}{singles})" for one in (klasse, leading))
        formula = _up(f"{leading.cell('preis_pro_person')}*{own}/{base}")
    else:
        formula = _up(_shared_sale(entwurf, klasse))
        if sums.alle_im_einzelzimmer:
            room = _up(_sale(entwurf, "{einzeln}", "{einzeln_ausserhalb}") + "/{personen}")
            formula += "+" + _up(room + "*{personen}/{zahlende}")
    price = klasse.price if klasse else sums.preis_pro_person
    return Figure("preis_pro_person", "euros", price, formula, formula is None, klasse)


def _shared_sale(entwurf: Entwurf, klasse: PriceClass | None) -> str:
    if klasse is None:
        return _sale(entwurf, "{geteilt}", "({ausserhalb}-{einzeln_ausserhalb})") + "/{zahlende}"
    outside = f"({klasse.cell('je_kopf_ausserhalb')}+{{umlage_ausserhalb}})"
    return _sale(entwurf, f"({klasse.cell('je_kopf')}+{{umlage}})", outside)


def _supplement(entwurf: Entwurf, *, costed: bool) -> Figure:
    """With no single room among the lines there is nothing here to work it out from."""
    sums = entwurf.kalkulation
    if not costed or sums.gebunden or sums.alle_im_einzelzimmer:
        return Figure("ez_zuschlag", "euros", sums.ez_zuschlag)
    sale = _sale(entwurf, "{einzeln}", "{einzeln_ausserhalb}")
    if entwurf.auftrag.vorgaben.zielpreis is not None:
        sale = "MAX(" + sale + ",{einzeln}/(1-{mindestmarge}))"
    return Figure("ez_zuschlag", "euros", sums.ez_zuschlag, _up(sale + "/{einzelzimmer}"))


def _sale(entwurf: Entwurf, cost: str, outside: str) -> str:
    if entwurf.auftrag.vorgaben.marge is not None:
        return f"{cost}/(1-{{zielmarge}})"
    return f"({cost}+{{aufschlag}}*({cost}+{{steuersatz}}*({cost}-{outside})))"


def _up(amount: str) -> str:
    # Binary fractions can land a hair above a whole euro, which would round up by a further one.
    return f"ROUNDUP(ROUND({amount}/{{rundung}},9),0)*{{rundung}}"
