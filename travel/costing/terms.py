"""Validity, deposit, minimum group and deadlines."""

from datetime import timedelta
from decimal import ROUND_DOWN

from travel.model.brief import Auftrag
from travel.model.draft import Variante
from travel.model.law import DAY_TRIP, PACKAGE, WITHDRAWAL
from travel.model.prices import Konditionen
from travel.model.validity import expiry
from travel.purchase.lines import CENT


def terms(auftrag: Auftrag, variante: Variante) -> Konditionen:
    vorgaben, operator, today = auftrag.vorgaben, auftrag.veranstalter, auftrag.heute
    percent = operator.anzahlung if vorgaben.anzahlung is None else vorgaben.anzahlung
    days = (
        operator.restzahlung_tage
        if vorgaben.restzahlung_tage is None
        else vorgaben.restzahlung_tage
    )
    return Konditionen(
        pauschalreise=_is_package(auftrag, variante),
        gueltig_bis=expiry(auftrag, variante, today),
        anzahlung_prozent=percent,
        anzahlung=(variante.kalkulation.gesamtpreis * percent / 100).quantize(CENT, ROUND_DOWN),
        restzahlung_am=max(auftrag.anreise - timedelta(days), today),
        mindestgruppe=auftrag.personen_preis,
        absage_bis=auftrag.anreise - timedelta(WITHDRAWAL.notice_days(auftrag.naechte + 1)),
        storno=operator.storno,
    )


def _is_package(auftrag: Auftrag, variante: Variante) -> bool:
    """It takes two kinds of travel service, and lesser ones count only from a share of the cost."""
    sums, transport = variante.kalkulation, variante.transport
    there, back = transport.hinfahrt, transport.rueckfahrt
    all_day = there is not None and back is not None and back.an - there.ab >= timedelta(hours=24)
    if not (auftrag.naechte or all_day or sums.preis_pro_person > DAY_TRIP.most_price):
        return False
    kinds = any(stay.unterkunft for stay in variante.aufenthalte) + (
        transport.verkehrsmittel != "eigen"
    )
    others = (
        line for line in sums.posten if line.art in ("programm", "zusatz") and line.id != "puffer"
    )
    share = 100 * sum(line.betrag for line in others if line.betrag > 0) / sums.einkauf
    return kinds + (share >= PACKAGE.least_share_percent) >= 2
