"""One house, one carrier and one programme, and what they cost for a given group."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

from travel.catalog.rates import Programmpunkt
from travel.model.brief import Auftrag
from travel.model.options import Transport, Unterkunft
from travel.purchase.extras import buffer_lines, planner_lines, programme_line
from travel.purchase.heads import lodged_drivers, singles_in
from travel.purchase.lines import ZERO, Line, is_removed, kept, outside_eu, quoted_line
from travel.purchase.lodging import house_lines, quote_lines, single_room_cost
from travel.purchase.stay import Stay, spare_singles
from travel.purchase.transport import transport_lines
from travel.search.suppliers import quotes


@dataclass(frozen=True)
class Bundle:
    auftrag: Auftrag
    unterkunft: Unterkunft | None
    stay: Stay
    transport: Transport
    programm: tuple[Programmpunkt, ...]

    def holds(self, heads: int) -> bool:
        """Whether house and fare serve so many, with the drivers who stay."""
        fare = self.transport.bahntarif
        if fare and heads < (fare.mindestgruppe or 0):
            return False
        if self.unterkunft is None or self.unterkunft.haus is None:
            return True
        spare = spare_singles(self.auftrag, self.unterkunft.haus, self.stay, heads)
        return spare >= lodged_drivers(self.auftrag, self.transport, heads)

    def singles(self, heads: int) -> int:
        return singles_in(self.auftrag, self.unterkunft.haus, heads) if self.unterkunft else 0

    def single_room(self) -> tuple[Decimal, Decimal]:
        """What one single adds for the whole stay, and the percentage of it outside the EU."""
        option, auftrag = self.unterkunft, self.auftrag
        if option and option.haus:
            return single_room_cost(auftrag, self.stay), outside_eu(option.haus.ort)
        if option and option.angebot and not is_removed("einzelzimmer:angebot", auftrag.vorgaben):
            outside = quoted_line(option.angebot, 1, auftrag.ziel).ausserhalb_eu
            return option.angebot.ez_zuschlag or ZERO, outside
        return ZERO, ZERO

    def lines(self, heads: int) -> list[Line]:
        vorgaben = self.auftrag.vorgaben
        lines = kept(self.lines_before_removal(heads), vorgaben)
        return lines + kept(buffer_lines(vorgaben, lines), vorgaben)

    def lines_before_removal(self, heads: int) -> Iterator[Line]:
        option, auftrag = self.unterkunft, self.auftrag
        drivers = lodged_drivers(auftrag, self.transport, heads)
        if option and option.haus:
            yield from house_lines(
                auftrag, option.haus, self.stay, option.verpflegung, heads, drivers
            )
        elif option and option.angebot:
            yield from quote_lines(auftrag, option.angebot, heads, drivers)
        yield from transport_lines(auftrag, self.transport, heads)
        for item in self.programm:
            yield programme_line(auftrag, item, heads)
        for quote in quotes(auftrag, "programm"):
            yield quoted_line(quote, heads, auftrag.ziel)
        yield from planner_lines(auftrag.vorgaben, heads)
