"""Who travels."""

import re
from collections.abc import Sequence

from pydantic import Field

from travel.model.values import Value

_ESCORTS = re.compile("lehr|begleit|betreu|aufsicht|trainer|leit(?:er|ung)|teacher|staff|escort")


def are_escorts(name: str) -> bool:
    """Whether a class of this name is one, unless it says otherwise."""
    return bool(_ESCORTS.search(name.casefold()))


class Klasse(Value):
    """Travellers who pay one price, such as the pupils of a class."""

    name: str = Field(min_length=1, max_length=60)
    """`labels.class_name` puts the product's own names, such as `schueler`, into words."""
    personen: int = Field(ge=1, le=10_000)
    alter: int | None = Field(default=None, ge=0, le=120)
    """Of the oldest. Whoever's age is unknown counts as an adult."""
    frei: int = Field(default=0, ge=0, le=10_000)
    """How many of them do not pay."""
    begleitung: bool = False
    """Escorts take the free places first, and their number outlasts a new head count."""

    @property
    def zahlende(self) -> int:
        return self.personen - self.frei


def taking_part(
    classes: Sequence[Klasse], personen: int | None, klasse: str | None
) -> tuple[int | None, str | None]:
    """An item's heads and class, with None for all of them.

    Tickets for exactly as many as one class has are that class's.
    """
    sizes = {one.name: one.personen for one in classes}
    alike = [name for name, size in sizes.items() if size == personen]
    klasse = klasse or (alike[0] if len(alike) == 1 else None)
    everyone = sizes.get(klasse or "") or sum(sizes.values())
    some = personen if personen and personen < everyone else None
    return some, klasse if len(sizes) > 1 else None
