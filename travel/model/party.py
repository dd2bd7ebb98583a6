"""Who travels."""

from pydantic import Field

from travel.model.values import Value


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
