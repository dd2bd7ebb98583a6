from datetime import date

from tests.travel.trips import HEUTE
from travel.briefing import in_step
from travel.editing.applying import applied
from travel.editing.trip import Trip
from travel.model.directives import Vorgaben
from travel.model.request import Anfrage


def october(day):
    return date(2027, 10, day)


def edited(*edits, vorgaben=None, **fields):
    """45 people from Celle to Weimar by coach, 11 to 17 October."""
    usual = {"start_ort": "Celle", "ziel": "Weimar", "personen": 45, "verkehrsmittel": "bus"}
    usual |= {"anreise": october(11), "abreise": october(17)}
    request = in_step(Anfrage(), Anfrage(**usual | fields))
    return applied(Trip(request, vorgaben or Vorgaben(), HEUTE), edits)
