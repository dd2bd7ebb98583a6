"""What the planner has decided for one run. It outlasts revisions."""

from datetime import date, time
from decimal import Decimal
from typing import Annotated, Literal

from pydantic import Field

from travel.messages import Sprache
from travel.model.values import LOCAL_TIME, Money, Value, Verkehrsmittel, Verpflegung


class Lieferantenangebot(Value):
    """A supplier's quote for the whole trip: all nights, or there and back."""

    art: Literal["unterkunft", "transport", "programm"]
    anbieter: str = Field(min_length=1, max_length=200)
    preis: Money = Field(ge=0, le=10_000_000, decimal_places=2)
    je: Literal["person", "gruppe"] = "person"
    option_bis: date
    beschreibung: str = Field(default="", max_length=2000)
    verkehrsmittel: Verkehrsmittel | None = None
    verpflegung: Verpflegung | None = None
    kategorie: str | None = Field(default=None, max_length=100)
    ez_zuschlag: Money | None = Field(default=None, ge=0, le=100_000, decimal_places=2)
    """Per single room, for the whole stay."""
    ausserhalb_eu: Decimal | None = Field(default=None, ge=0, le=100)
    """The percentage of the service that is rendered outside the EU; None goes by the places."""


class Eingeholt(Value):
    """A quote with the trip that it was given for. It does not hold for another."""

    angebot: Lieferantenangebot
    start_ort: str
    ziel: str
    anreise: date
    abreise: date
    personen: int


class Zusatzposten(Value):
    text: str = Field(min_length=1, max_length=200)
    preis: Money = Field(ge=-1_000_000, le=1_000_000, decimal_places=2)
    je: Literal["person", "gruppe"] = "gruppe"


class Klaerung(Value):
    """The planner's word on a must that the data cannot confirm."""

    kennung: str
    stand: Literal["bestaetigt", "verzichtet"]
    person: str
    anbieter: str | None = None
    """A confirmation holds only for the supplier that it was given for."""


class Vorgaben(Value):
    """Rates are in percent. None leaves the choice to the agents or to the operator's terms."""

    haus: str | None = None
    ohne_haeuser: tuple[str, ...] = ()

    befoerderer: str | None = None
    ohne_befoerderer: tuple[str, ...] = ()
    abfahrt_ab: Annotated[time, LOCAL_TIME] | None = None
    rueckfahrt_ab: Annotated[time, LOCAL_TIME] | None = None
    zweiter_fahrer: bool = False
    abholung: str | None = None
    zustiege: tuple[str, ...] = ()

    aufschlag: Decimal | None = Field(default=None, ge=0, le=200)
    marge: Decimal | None = Field(default=None, ge=0, le=70)
    zielpreis: Money | None = Field(default=None, ge=Decimal("0.01"), le=1_000_000)
    """At most one of `aufschlag`, `marge` and `zielpreis` is set."""
    rundung: int = Field(default=1, ge=1, le=100)
    puffer: Decimal | None = Field(default=None, ge=0, le=100)
    freiplaetze: int = Field(default=0, ge=0, le=1000)
    anzahlung: Decimal | None = Field(default=None, ge=0, le=100)
    restzahlung_tage: int | None = Field(default=None, ge=0, le=365)
    zusatzposten: tuple[Zusatzposten, ...] = ()
    ohne_posten: tuple[str, ...] = ()

    anrede: Literal["sie", "du"] = "sie"
    sprache: Sprache | None = None
    kurz: bool = False
    einleitung: str | None = Field(default=None, max_length=5000)
    schluss: str | None = Field(default=None, max_length=5000)
    """The planner's own wording for these parts of the letter."""
    zusatzsaetze: tuple[str, ...] = ()

    angebote: tuple[Eingeholt, ...] = ()
    klaerungen: tuple[Klaerung, ...] = ()

    def has_settled(self, kennung: str | None) -> bool:
        """Confirmed or waived, for whichever supplier."""
        return any(word.kennung == kennung for word in self.klaerungen)
