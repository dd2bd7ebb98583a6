"""The cost of a coach, of rail fares, or of a carrier's quote."""

from collections.abc import Iterator
from decimal import Decimal
from functools import partial

from travel.catalog.rates import Bus
from travel.messages import Text, joined, pair
from travel.model.brief import Auftrag
from travel.model.labels import coaches_in_words, days_in_words
from travel.model.options import Transport
from travel.model.prices import Postenart
from travel.purchase.heads import coaches
from travel.purchase.lines import Line, outside_eu, quoted_line


def transport_lines(auftrag: Auftrag, transport: Transport, heads: int) -> Iterator[Line]:
    if transport.angebot:
        yield quoted_line(transport.angebot, heads, auftrag.start, auftrag.ziel)
    elif transport.bus:
        yield from _coach_lines(auftrag, transport, transport.bus, heads)
    elif fare := transport.bahntarif:
        text = partial(
            pair,
            "{name} bis {km} km, hin und zurück",
            "{name} up to {km} km, there and back",
            name=fare.name,
            km=fare.bis_km,
        )
        outside = outside_eu(auftrag.start, auftrag.ziel)
        yield Line("bahn", "transport", 2 * heads, fare.preis, fare.fundstelle, outside, text)


def _coach_lines(auftrag: Auftrag, transport: Transport, bus: Bus, heads: int) -> Iterator[Line]:
    one_way = sum(leg.km for leg in (transport.anfahrt, transport.strecke) if leg)
    if transport.bleibt:
        days, km = auftrag.naechte + 1, 2 * one_way + transport.ausflug_km
    else:
        days, km = 2, 4 * one_way
    count = coaches(auftrag, transport, heads)
    included = days * bus.km_inklusive
    outside = outside_eu(auftrag.start, auftrag.ziel)

    def line(key: str, art: Postenart, each: int, price: Decimal, de: str, en: str) -> Line:
        def text() -> Text:
            hired = joined([coaches_in_words(count), days_in_words(days)], " × ")
            return pair(de, en, name=bus.name, hired=hired, km=km, included=included)

        return Line(f"bus:{key}", art, count * each, price, bus.fundstelle, outside, text)

    yield line(
        "tage",
        "transport",
        days,
        bus.tagessatz,
        "{name}: Tagessatz, {hired}",
        "{name}: day rate, {hired}",
    )
    yield line(
        "km",
        "transport",
        max(0, km - included),
        bus.km_preis,
        "Mehrkilometer: {km} km je Bus, {included} inklusive",
        "Extra kilometres: {km} km a coach, {included} included",
    )
    yield line(
        "nebenkosten", "transport", days, bus.nebenkosten, "Maut und Parken", "Tolls and parking"
    )
    if transport.fahrer == 2 and bus.zweiter_fahrer is not None:
        yield line(
            "zweiter_fahrer", "fahrer", days, bus.zweiter_fahrer, "Zweiter Fahrer", "Second driver"
        )
