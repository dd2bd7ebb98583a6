"""A combination as a draft shows it: stays, legs, programme and price."""

from collections.abc import Iterator
from datetime import datetime, time

from travel.costing.bundle import Bundle
from travel.costing.choice import Combination
from travel.costing.shares import round_up, sale_of
from travel.model.draft import Variante
from travel.model.options import Abgleich
from travel.model.prices import Extra, Staffel
from travel.model.request import Anforderung
from travel.model.trip import Aufenthalt, Leistung
from travel.purchase.transport import lodged_drivers

_WORST_FIRST = ("verfehlt", "offen", "verzichtet", "bestaetigt", "erfuellt")


def variant(one: Combination, staffeln: tuple[Staffel, ...] = ()) -> Variante:
    bundle, stays = one.bundle, tuple(_stays(one.bundle))
    return Variante(
        unterkunft=stays[0].unterkunft if stays else None,
        aufenthalte=stays,
        transport=bundle.transport.model_copy(update={"termine": ()}),
        programm=tuple(sorted(_items(bundle), key=_moment)),
        kalkulation=one.price.kalkulation(tuple(_extras(bundle)), staffeln),
        abgleich=_each_once(one),
    )


def _stays(bundle: Bundle) -> Iterator[Aufenthalt]:
    auftrag = bundle.auftrag
    for stay, booking in zip(auftrag.quartiere, bundle.stays, strict=True):
        yield Aufenthalt(
            ort=stay.ort.name,
            punkt=stay.ort,
            anreise=stay.anreise,
            naechte=stay.naechte,
            unterkunft=booking.option if booking else None,
            einzelzimmer=booking.singles(auftrag.personen_preis) if booking else 0,
            fahrerzimmer=lodged_drivers(bundle.transport) if booking else 0,
        )


def _items(bundle: Bundle) -> Iterator[Leistung]:
    auftrag, heads = bundle.auftrag, bundle.auftrag.personen_preis
    termine = {termin.leistung: termin for termin in bundle.transport.termine}
    for service in bundle.services:
        # The catalogue may have gained an item since the ways were searched.
        when, rate = termine.get(service.id), service.angebot or service.tarif or service.asked
        yield Leistung(
            id=service.id,
            name=service.name,
            art="angebot" if service.angebot else "katalog" if service.tarif else "eigen",
            nummer=service.nummer,
            ort=service.ort.name,
            punkt=service.ort,
            datum=when.datum if when else service.asked.datum or auftrag.anreise,
            bis=when.bis if when else None,
            uhrzeit=service.asked.uhrzeit,
            beginn=when.beginn if when else None,
            ende=when.ende if when else None,
            personen=service.takers(auftrag, heads),
            fuer_alle=service.some is None and service.klasse is None,
            klasse=service.klasse,
            optional=service.asked.optional,
            preis=service.line(auftrag, heads).einzelpreis,
            je=rate.je,
            tarif=None if service.angebot else service.tarif,
            angebot=service.angebot,
        )


def _moment(item: Leistung) -> datetime:
    return item.beginn or datetime.combine(item.datum, time())


def _extras(bundle: Bundle) -> Iterator[Extra]:
    auftrag, heads = bundle.auftrag, bundle.auftrag.personen_preis
    for service in bundle.services:
        if service.asked.optional:
            line, takers = service.line(auftrag, heads), service.takers(auftrag, heads)
            each = round_up(sale_of(auftrag, [line]) / takers, auftrag.vorgaben.rundung)
            yield Extra(posten=line.posten(), personen=takers, preis=each)


def _each_once(one: Combination) -> tuple[Abgleich, ...]:
    """In the brief's order. A sentence that is only partly priced keeps both of its verdicts."""
    worst: dict[Anforderung, Abgleich] = {}
    of_houses = [v for booking in one.bundle.bookings for v in booking.option.abgleich]
    for verdict in sorted(of_houses, key=lambda v: _WORST_FIRST.index(v.stand)):
        worst.setdefault(verdict.anforderung, verdict)
    order = {demand: at for at, demand in enumerate(one.bundle.auftrag.anforderungen)}
    verdicts = (*worst.values(), *one.verdicts[len(of_houses) :])
    return tuple(sorted(verdicts, key=lambda v: order.get(v.anforderung, len(order))))
