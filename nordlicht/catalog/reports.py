"""What the catalogue tells the commands and pages."""

from datetime import datetime

from travel.catalog import Problem
from travel.catalog.rates import Sparte
from travel.catalog.suppliers import Lieferant
from travel.model.values import Value
from travel.timetable import Umfang


class Imported(Value):
    zeilen: dict[Sparte, int]
    neu: int
    """Suppliers that were not there before."""
    aktualisiert: int
    fahrplaene: tuple[Umfang, ...]
    muster_beendet: bool
    """True for the first rate sheet, which ends the use of the sample."""
    uebergangen: tuple[Problem, ...]
    """Columns, remarks and worksheets that were not read."""


class Removed(Value):
    lieferanten: tuple[Lieferant, ...] = ()
    fahrplaene: tuple[Umfang, ...] = ()


class SupplierPage(Value):
    lieferanten: tuple[Lieferant, ...]
    gesamt: int
    """How many match, on all pages together."""
    muster: bool


class Summary(Value):
    muster: bool
    lieferanten: int
    zeilen: dict[Sparte, int]
    fahrplaene: tuple[Umfang, ...]
    geaendert: datetime | None
