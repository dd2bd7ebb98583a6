"""What a planner can do to a trip.

A field that is left out stays as it is, and None clears it. Entries of a list count from 1.
`variante` names a further variant; without it, an edit is to the leading one.
"""

from datetime import date
from decimal import Decimal
from typing import Annotated, Any, Literal

from pydantic import ConfigDict, Field

from travel.model.asked import MOST_STAYS, Sonderwunsch, Tageszeit, Zimmer
from travel.model.party import Klasse
from travel.model.quotes import Lieferantenangebot
from travel.model.values import Clock, Je, Money, Value, Verkehrsmittel, Verpflegung

Name = Annotated[str, Field(min_length=1, max_length=200)]
VariantName = Annotated[str, Field(min_length=1, max_length=80)]
Number = Annotated[int, Field(ge=1, le=10_000)]
Count = Annotated[int, Field(ge=0, le=10_000)]
Nights = Annotated[int, Field(ge=1, le=365)]
Day = Annotated[date, Field(ge=date(2000, 1, 1), le=date(2199, 12, 31))]


class _Edit(Value):
    model_config = ConfigDict(str_strip_whitespace=True)

    def given(self, *names: str) -> dict[str, Any]:
        return {name: getattr(self, name) for name in names if name in self.model_fields_set}


class _Dated(_Edit):
    datum: Day | None = None
    tag: Number | None = None
    """The day of the trip, instead of `datum`."""


class _Item(_Dated):
    uhrzeit: Clock | None = None
    tageszeit: Tageszeit | None = None
    personen: Number | None = None
    klasse: Name | None = None
    optional: bool = False
    ort: Name | None = None
    preis: Money | None = Field(default=None, ge=0, le=1_000_000, decimal_places=2)
    je: Je = "person"
    minuten: int | None = Field(default=None, ge=1, le=24 * 60)
    variante: VariantName | None = None


class AddItem(_Item):
    """Add an item by its name in the catalogue, or one of your own with its cost."""

    edit: Literal["add-item"] = "add-item"
    name: Name


class ChangeItem(_Item):
    """Move an item, or set who takes part."""

    edit: Literal["change-item"] = "change-item"
    item: Number | Name
    name: Name | None = None


class RemoveItem(_Edit):
    """Take an item out of its day, the services and the price."""

    edit: Literal["remove-item"] = "remove-item"
    item: Number | Name
    variante: VariantName | None = None


class WriteDay(_Edit):
    """Write a day's heading or text yourself."""

    edit: Literal["write-day"] = "write-day"
    tag: Number
    titel: str | None = Field(default=None, max_length=200)
    text: str | None = Field(default=None, max_length=5000)
    variante: VariantName | None = None


class AddExcursion(_Dated):
    """Add a drive to another town, where the group has time of its own."""

    edit: Literal["add-excursion"] = "add-excursion"
    ort: Name


class RemoveExcursion(_Edit):
    """Remove an excursion."""

    edit: Literal["remove-excursion"] = "remove-excursion"
    excursion: Number | Name


class _Stops(_Edit):
    move_end: bool = False
    """The trip's last day follows the nights. Otherwise the other stops make up for them."""
    variante: VariantName | None = None


class _Stop(_Stops):
    position: Number | None = None
    verpflegung: Verpflegung | None = None
    einzelzimmer: Count | None = None
    haus: Name | None = None


class AddStop(_Stop):
    """Add a stop. Its nights come from the longest other, unless the end of the trip may move."""

    edit: Literal["add-stop"] = "add-stop"
    ort: Name
    naechte: Nights = 1


class ChangeStop(_Stop):
    """Change a stop's town, nights, position, board, single rooms or house."""

    edit: Literal["change-stop"] = "change-stop"
    stop: Number | Name
    ort: Name | None = None
    naechte: Nights | None = None


class RemoveStop(_Stops):
    """Remove a stop, with the items in its town."""

    edit: Literal["remove-stop"] = "remove-stop"
    stop: Number | Name


class SetJourney(_Edit):
    """Set the times of leaving and returning, the pick-ups, and whether the coach stays."""

    edit: Literal["set-journey"] = "set-journey"
    abfahrt: Clock | None = None
    rueckfahrt: Clock | None = None
    zustiege: tuple[Name, ...] = Field(default=(), max_length=MOST_STAYS)
    bus_bleibt: bool = False


class SetParty(_Edit):
    """Set the price classes, free places, rooms and extras. The heads follow the classes."""

    edit: Literal["set-party"] = "set-party"
    klassen: tuple[Klasse, ...] = Field(default=(), max_length=20)
    freiplaetze: Count | None = None
    einzelzimmer: Count | None = None
    zimmer: tuple[Zimmer, ...] = Field(default=(), max_length=20)
    extras: tuple[Sonderwunsch, ...] = Field(default=(), max_length=50)


class _Variant(_Edit):
    name: VariantName | None = None
    ziel: Name | None = None
    anreise: Day | None = None
    abreise: Day | None = None
    verkehrsmittel: Verkehrsmittel | None = None
    verpflegung: Verpflegung | None = None
    haus: Name | None = None


class AddVariant(_Variant):
    """Add a variant with another destination, dates, transport, board or house."""

    edit: Literal["add-variant"] = "add-variant"


class ChangeVariant(_Variant):
    """Change or rename a variant."""

    edit: Literal["change-variant"] = "change-variant"
    variante: VariantName


class RemoveVariant(_Edit):
    """Remove a variant."""

    edit: Literal["remove-variant"] = "remove-variant"
    variante: VariantName


class AddQuote(_Edit):
    """Enter a supplier's quote. It replaces that supplier's for the same service and heads."""

    edit: Literal["add-quote"] = "add-quote"
    angebot: Lieferantenangebot
    variante: VariantName | None = None


class ChangeQuote(_Edit):
    """Mend a quote, take it whatever its rivals cost, or renew it for the trip as it is now."""

    edit: Literal["change-quote"] = "change-quote"
    quote: Number | Name
    angebot: dict[str, Any] = Field(default_factory=dict)
    """The fields of the quote that change."""
    gewaehlt: bool = False
    renew: bool = False
    variante: VariantName | None = None


class RemoveQuote(_Edit):
    """Delete a quote."""

    edit: Literal["remove-quote"] = "remove-quote"
    quote: Number | Name


class AddPoint(_Edit):
    """Note a demand or a question, which stays open until it is answered or waived."""

    edit: Literal["add-point"] = "add-point"
    wortlaut: str = Field(min_length=1, max_length=500)
    muss: bool = False


class TakeItem(_Edit):
    """Plan an item of the catalogue for an open point, on the point's day and for its heads."""

    edit: Literal["take-item"] = "take-item"
    point: str = Field(min_length=1, max_length=1000)
    """Its id, such as p3, or words that only it has."""
    name: Number | Name = 1
    """The number of one of its candidates, or any name in the catalogue."""
    personen: Number | None = None


class SetRate(_Edit):
    """Give the euros for one unit of a currency in which the customer named a limit."""

    edit: Literal["set-rate"] = "set-rate"
    waehrung: str = Field(pattern="^[A-Za-z]{3}$")
    kurs: Decimal = Field(gt=0, le=100_000)


AnyEdit = (
    AddItem | ChangeItem | RemoveItem | WriteDay | AddExcursion | RemoveExcursion
    | AddStop | ChangeStop | RemoveStop | SetJourney | SetParty
    | AddVariant | ChangeVariant | RemoveVariant
    | AddQuote | ChangeQuote | RemoveQuote | AddPoint | TakeItem | SetRate
)  # fmt: skip
Edit = Annotated[AnyEdit, Field(discriminator="edit")]
