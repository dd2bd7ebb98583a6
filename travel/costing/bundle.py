"""A house for each stay, one carrier and one programme, and what they cost for a given group."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

from travel.model.brief import Auftrag
from travel.model.options import Transport
from travel.purchase.extras import buffer_lines, confirmed_lines, planner_lines
from travel.purchase.heads import can_travel
from travel.purchase.lines import ZERO, Line, kept
from travel.purchase.lodging import Booking
from travel.purchase.services import Service
from travel.purchase.transport import carries, lodged_drivers, transport_lines


@dataclass(frozen=True)
class Bundle:
    auftrag: Auftrag
    stays: tuple[Booking | None, ...]
    """None where the planner took the beds out."""
    transport: Transport
    services: tuple[Service, ...]
    """Optional ones included."""

    @property
    def bookings(self) -> list[Booking]:
        return [booking for booking in self.stays if booking]

    @property
    def included(self) -> list[Service]:
        return [service for service in self.services if not service.asked.optional]

    @property
    def suppliers(self) -> tuple[str, ...]:
        return (self.transport.name, *(booking.option.name for booking in self.bookings))

    def holds(self, heads: int) -> bool:
        """Whether houses, fares and quotes serve so many, with the drivers who stay."""
        auftrag, drivers = self.auftrag, lodged_drivers(self.transport)
        return (
            can_travel(auftrag, heads)
            and carries(auftrag, self.transport, heads)
            and all(booking.holds(heads, drivers) for booking in self.bookings)
            and all(one.quote(auftrag, heads) for one in self.included if one.angebot)
        )

    def singles(self, heads: int) -> int:
        """Those that the group has in every house."""
        return min((booking.singles(heads) for booking in self.bookings), default=0)

    def single_room(self, heads: int) -> tuple[Decimal, Decimal]:
        """What one single adds for the whole trip, and the part of that outside the EU."""
        rooms = [booking.single_room(heads) for booking in self.bookings]
        return sum((cost for cost, _ in rooms), ZERO), sum((part for _, part in rooms), ZERO)

    def lines(self, heads: int) -> list[Line]:
        vorgaben = self.auftrag.vorgaben
        lines = kept(self.lines_before_removal(heads), vorgaben)
        return lines + kept(buffer_lines(vorgaben, lines), vorgaben)

    def lines_before_removal(self, heads: int) -> Iterator[Line]:
        auftrag, transport = self.auftrag, self.transport
        singles, drivers = self.singles(heads), lodged_drivers(transport)
        for booking in self.bookings:
            yield from booking.lines(heads, singles, drivers)
        yield from transport_lines(auftrag, transport, heads)
        for service in self.included:
            yield service.line(auftrag, heads)
        demands = (*auftrag.anforderungen, *(one.anforderung for one in transport.abgleich))
        yield from confirmed_lines(auftrag.vorgaben, demands, {None, *self.suppliers}, heads)
        yield from planner_lines(auftrag.vorgaben, heads)
