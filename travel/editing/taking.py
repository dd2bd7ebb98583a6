"""A planner takes an item of the catalogue for an open point."""

from travel.editing.edits import TakeItem
from travel.editing.points import points_of
from travel.editing.settling import meant
from travel.editing.trip import Trip, blamed_on, position_of
from travel.matching import take
from travel.messages import joined, say
from travel.messages.bad_fields import BadFields
from travel.model.request import Gesucht


def take_item(trip: Trip, edit: TakeItem) -> Trip:
    demands = {one.kennung: one for one in trip.anfrage.anforderungen if not one.verneint}
    points = points_of(trip.anfrage, trip.vorgaben, trip.entwurf)
    ids = {one.id: one.kennung for one in points if one.kennung}
    with blamed_on("point"):
        point = demands[meant(ids.get(edit.point, edit.point), list(demands))]
    sought = point.gesucht or Gesucht(worte=point.wortlaut)
    name = edit.name
    if isinstance(name, int):
        name = sought.kandidaten[position_of(name, sought.kandidaten, "name")]
    if sought.wer and not (sought.personen or edit.personen):
        why = say("It is for “{who}”. Give how many take part.", who=sought.wer)
        raise BadFields({"personen": why})
    if edit.personen:
        sought = sought.model_copy(update={"personen": edit.personen})
    after = take(trip.anfrage, point, sought, name, trip.at_hand)
    names = joined(one.name for one in after.programm if one.wortlaut == point.wortlaut)
    # A cost that was confirmed for the point would otherwise be charged beside the item.
    words = tuple(one for one in trip.vorgaben.klaerungen if one.kennung != point.kennung)
    said = say("Took “{name}” for “{words}”.", name=names, words=point.wortlaut)
    return trip.asking(**dict(after)).directing(klaerungen=words).noting(said)
