"""The combinations of houses, one for each stay, that can be part of the best trip."""

from collections.abc import Callable, Sequence
from operator import add

from travel.costing.parts import Part, Scales, unbeaten
from travel.model.brief import Auftrag
from travel.model.options import Unterkunft
from travel.purchase.extras import confirmed_lines
from travel.purchase.lines import ZERO
from travel.purchase.lodging import Booking
from travel.search.suppliers import sent_houses
from travel.search.verdicts import rank

Where = Callable[[int, str], bool]
"""Whether the stay with this index may take the house of this name."""


class Houses:
    def __init__(
        self,
        auftrag: Auftrag,
        options: Sequence[Sequence[Unterkunft]],
        scales: Scales,
        confirmed_by: Callable[[str], Sequence[int]],
    ) -> None:
        self._confirmed_by = confirmed_by
        self._auftrag, self._scales = auftrag, scales
        self._bookings = [
            [
                Booking(auftrag, stay, one)
                for one in sorted(own, key=lambda o: (o.name, o.verpflegung))
            ]
            for stay, own in zip(auftrag.quartiere, options, strict=True)
        ]
        self._parts: dict[tuple[Booking, int, int], Part] = {}

    def chosen(self, choice: Sequence[int]) -> tuple[Booking | None, ...]:
        indexes = iter(choice)
        return tuple(own[next(indexes)] if own else None for own in self._bookings)

    def fronts(self, drivers: int, when_full: int, where: Where) -> list[tuple[int, Part]]:
        """Each with the number of singles that the group has in all of its houses."""
        auftrag, heads = self._auftrag, self._auftrag.personen_preis
        stays = [
            [
                (index, booking, booking.singles(heads))
                for index, booking in enumerate(own)
                if where(number, booking.option.name)
                and booking.holds(heads, drivers)
                and booking.holds(auftrag.personen, when_full)
            ]
            for number, own in enumerate(self._bookings)
            if own
        ]
        nothing = Part((0, 0, 0, 0), self._scales.weigh(()))
        found = [] if stays else [(0, nothing)]
        for least in sorted({singles for own in stays for _, _, singles in own}):
            # One house at least has just so many singles, or the least would be another number.
            above, reached = [nothing], list[Part]()
            for own in stays:
                just, more = (
                    [
                        self._part(booking, least, drivers)._replace(choice=(index,))
                        for index, booking, singles in own
                        if (singles > least if extra else singles == least)
                    ]
                    for extra in (False, True)
                )
                reached = unbeaten([*_sums(reached, just + more), *_sums(above, just)])
                above = unbeaten(_sums(above, more))
            found += [(least, part) for part in reached]
        return found

    def _part(self, booking: Booking, singles: int, drivers: int) -> Part:
        if (booking, singles, drivers) not in self._parts:
            auftrag, heads, option = self._auftrag, self._auftrag.personen_preis, booking.option
            lines = (
                *booking.lines(heads, singles, drivers),
                *confirmed_lines(auftrag.vorgaben, auftrag.anforderungen, {option.name}, heads),
            )
            standing = map(add, rank(auftrag, option.abgleich), self._confirmed_by(option.name))
            sent = sent_houses(auftrag, booking.quartier.ort)
            self._parts[booking, singles, drivers] = Part(
                (bool(sent) and option.name not in sent, *standing),
                self._scales.weigh(lines, booking.single_room(heads) if singles else (ZERO, ZERO)),
            )
        return self._parts[booking, singles, drivers]


def _sums(front: Sequence[Part], parts: Sequence[Part]) -> list[Part]:
    own = unbeaten(parts)
    return [before.plus(part) for before in front for part in own]
