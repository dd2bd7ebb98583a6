"""Whether the present revision amends an accepted offer, and what that costs those who left."""

from datetime import date

from travel.briefing import classes_of
from travel.model.cancellation import Nachtrag, amendment
from travel.model.request import Anfrage
from workflows.run.repository import RunFile


async def amendment_of(file: RunFile) -> Nachtrag | None:
    if file.run.freigabe:
        return file.run.freigabe.nachtrag
    booking = file.run.booking
    if booking is None or (accepted := await file.agreed(booking.revision)) is None:
        return None
    counts: list[tuple[date, dict[str, int]]] = []
    async for number, anlass in file.ancestry():
        if number <= booking.revision:
            break
        anfrage = anlass.lesung and anlass.lesung.anfrage
        if anfrage and anfrage.personen:
            counts.append((anlass.tag or file.run.geaendert.date(), _heads(anfrage)))
    return amendment(booking.revision, accepted, _heads(accepted.auftrag.anfrage), counts[::-1])


def _heads(anfrage: Anfrage) -> dict[str, int]:
    """Of a range, the lower end was priced, and the largest class takes the difference."""
    heads = {one.name: one.personen for one in classes_of(anfrage)}
    lower = anfrage.personen_min or anfrage.personen or 0
    heads[max(heads, key=heads.__getitem__)] += lower - sum(heads.values())
    return heads
