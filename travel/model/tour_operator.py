"""The firm that makes the offers, and its terms."""

from datetime import date
from decimal import Decimal
from pathlib import Path
from typing import Literal, get_args

from pydantic import Field, field_validator

from travel.messages import Sprache
from travel.model.lines import Line, Prose
from travel.model.values import Value

Datei = Literal["logo", "formblatt", "agb"]
FILES: tuple[Datei, ...] = get_args(Datei)
SAMPLE_NAME = "Nordlicht Reisen GmbH (Muster)"


class Stornostufe(Value):
    ab_tage: int = Field(ge=0, le=1000)
    """Holds for a cancellation this many days or more before the trip."""
    prozent: Decimal = Field(ge=0, le=100)


class Kurs(Value):
    """An exchange rate. It holds from its day until a later one for the same currency."""

    waehrung: str = Field(pattern="^[A-Z]{3}$")
    euro: Decimal = Field(gt=0, le=100_000)
    """For one unit."""
    ab: date


class Standardtexte(Value):
    """The operator's own words, in one language. What is empty is left to the texter."""

    einleitung: Prose = ""
    """Opens the letter, in place of the thanks."""
    schluss: Prose = ""
    """Ends the letter."""
    ueber_uns: Prose = ""
    hinweise: Prose = ""
    """Stands with the information before booking."""


class Veranstalter(Value):
    """Rates are in percent. The defaults describe the sample operator."""

    name: str = Field(default=SAMPLE_NAME, pattern=r"\S", max_length=200)
    anschrift: str = "Musterkai 1, 24103 Kiel"
    telefon: str = ""
    email: str = Field(default="gruppen@nordlicht.example", pattern=r"^([^@\s]+@[^@\s]+)?$")
    logo: Path | None = None
    farbe: str = Field(default="#0f4c5c", pattern=r"^#[0-9a-fA-F]{6}$")
    formblatt: Path | None = None
    """The standard form of Anlage 11 as a PDF; it is attached unchanged."""
    agb: Path | None = None
    """The terms and conditions as a PDF."""
    hochgeladen: dict[Datei, str] = Field(default_factory=dict)
    """The digests of files that lie in the store. They go before the paths."""
    web: Line = ""
    bank: Line = ""
    iban: Line = ""
    bic: Line = ""
    ust_id: Line = ""
    registereintrag: Line = ""
    geschaeftsfuehrung: Line = ""
    texte: dict[Sprache, Standardtexte] = Field(default_factory=dict)
    aufschlag: Decimal = Field(default=Decimal(15), ge=0, le=200)
    mindestmarge: Decimal = Field(default=Decimal(5), ge=0, lt=100)
    anzahlung: Decimal = Field(default=Decimal(20), ge=0, le=100)
    restzahlung_tage: int = Field(default=30, ge=0, le=365)
    gueltig_tage: int = Field(default=14, ge=1, le=365)
    kurse: tuple[Kurs, ...] = ()
    storno: tuple[Stornostufe, ...] = tuple(
        Stornostufe(ab_tage=days, prozent=Decimal(share))
        for days, share in ((60, 10), (30, 25), (15, 50), (7, 70), (0, 85))
    )

    @property
    def is_sample(self) -> bool:
        return self.name == SAMPLE_NAME

    def has(self, datei: Datei) -> bool:
        return datei in self.hochgeladen or getattr(self, datei) is not None

    def texts(self, sprache: Sprache) -> Standardtexte:
        return self.texte.get(sprache, Standardtexte())

    def kurs(self, waehrung: str, day: date) -> Kurs | None:
        begun = [one for one in self.kurse if one.waehrung == waehrung != "EUR" and one.ab <= day]
        return max(reversed(begun), key=lambda one: one.ab, default=None)

    @field_validator("storno")
    @classmethod
    def _one_share_a_day(cls, steps: tuple[Stornostufe, ...]) -> tuple[Stornostufe, ...]:
        days = [step.ab_tage for step in steps]
        if len(set(days)) < len(days) or (days and min(days)):
            raise ValueError("give each ab_tage once, and one step with ab_tage = 0")
        return steps
