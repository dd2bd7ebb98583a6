"""Whether the present revision amends an accepted offer, and what that costs those who left."""

from datetime import date

from travel.model.cancellation import Nachtrag, amendment
from workflows.run.repository import RunFile


async def amendment_of(file: RunFile) -> Nachtrag | None:
    if file.run.freigabe:
        return file.run.freigabe.nachtrag
    booking = file.run.booking
    if booking is None or (accepted := await file.offer(booking.revision)) is None:
        return None
    counts: list[tuple[date, int]] = []
    async for number, anlass in file.ancestry():
        if number <= booking.revision:
            break
        anfrage = anlass.lesung and anlass.lesung.anfrage
        if anfrage and (heads := anfrage.personen_min or anfrage.personen):
            counts.append((anlass.tag or file.run.geaendert.date(), heads))
    return amendment(booking.revision, accepted, reversed(counts))
