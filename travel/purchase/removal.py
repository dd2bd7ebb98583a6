"""Taking a line out of the price."""

import re

from travel.model.directives import Vorgaben
from travel.purchase.extras import planner_lines


def without_line(vorgaben: Vorgaben, line_id: str) -> Vorgaben:
    """What the planner added is taken back, so that it can be added again.

    A line of the stay goes for every night: an offer cannot both include and exclude it.
    """
    if line_id == "puffer":
        return vorgaben.model_copy(update={"puffer": None})
    if line_id.partition(":")[0] == "zusatz":
        added = zip(vorgaben.zusatzposten, planner_lines(vorgaben, 1), strict=True)
        left = tuple(extra for extra, line in added if line_id not in (line.id, "zusatz"))
        return vorgaben.model_copy(update={"zusatzposten": left})
    every_night = re.sub(r":\d{4}-\d\d-\d\d$", "", line_id)
    return vorgaben.model_copy(update={"ohne_posten": (*vorgaben.ohne_posten, every_night)})
