"""A point becomes an item of the programme."""

from collections.abc import Sequence

from travel.messages import BadInput, say
from travel.model.asked import Programmwunsch
from travel.model.request import Anforderung, Anfrage, Gesucht


def planned(anfrage: Anfrage, point: Anforderung, items: Sequence[Programmwunsch]) -> Anfrage:
    """An item that is in the programme already, with no day or on that day, is replaced."""

    def is_replaced(old: Programmwunsch) -> bool:
        return any(old.name == new.name and None in (old.datum, new.datum) or (old.name, old.datum) == (new.name, new.datum) for new in items)

    passages = [one for one in anfrage.belege if one.feld == point.kennung]
    update = {
        "anforderungen": tuple(one for one in anfrage.anforderungen if one != point),
        "programm": (*(old for old in anfrage.programm if not is_replaced(old)), *items),
        "belege": tuple(one for one in anfrage.belege if one not in passages),
        "nebenbelege": (*anfrage.nebenbelege, *(one.model_copy(update={"feld": "programm"}) for one in passages)),
    }
    return anfrage.model_copy(update=update)


def take(anfrage: Anfrage, kennung: str, name: str) -> Anfrage:
    """Plans the catalogue's item of this name for an open point, on its day and for its heads."""
    point = next((one for one in anfrage.anforderungen if one.kennung == kennung), None)
    if point is None:
        raise BadInput(say("There is no open point “{point}”.", point=kennung[:80]))
    sought = point.gesucht or Gesucht(worte=name)
    when = sought.model_dump(include={"datum", "uhrzeit", "tageszeit", "personen", "optional"})
    return planned(anfrage, point, [Programmwunsch(name=name, wortlaut=point.wortlaut, **when)])
