"""How an option stands to the musts and wishes, and what that is worth."""

from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from travel.messages import Text, say
from travel.model.brief import Auftrag
from travel.model.labels import named
from travel.model.options import Abgleich, Hindernis
from travel.model.request import Anforderung

Fact = tuple[bool | None, Text]
"""Whether an option has what a demand names, and why. None if the data cannot tell."""

_ONE_AT_A_TIME = ("verkehrsmittel", "verpflegung", "art")


class Rank(NamedTuple):
    """Lower is better. The parts of a trip add up."""

    open_musts: int
    wishes_missed: int
    preferences_missed: int


def concern(demand: Anforderung) -> Literal["unterkunft", "transport", "reise"]:
    if demand.thema == "verkehrsmittel" or (demand.thema, demand.wert) == ("merkmal", "hublift"):
        return "transport"
    return "reise" if demand.thema in ("programm", "sonstiges") else "unterkunft"


def judge(
    auftrag: Auftrag,
    demands: Iterable[Anforderung],
    facts: Callable[[Anforderung], Fact],
    suppliers: tuple[str, ...] | None,
) -> tuple[Abgleich, ...]:
    """`suppliers` are those for whom a confirmation counts; with None, any does."""
    found = [(demand, *facts(demand)) for demand in demands]
    # Nobody sleeps in a hotel and a guesthouse at once: such musts mean "one of these".
    served = {d.thema for d, has, _ in found if has and d.muss and not d.verneint}
    verdicts = []
    for demand, has, why in found:
        met = None if has is None else has != demand.verneint
        if demand.muss and not demand.verneint and demand.thema in _ONE_AT_A_TIME:
            met = demand.thema in served or met
        verdicts.append(_verdict(auftrag, demand, met, why, suppliers))
    return tuple(verdicts)


def is_waived(auftrag: Auftrag, demand: Anforderung) -> bool:
    words = [word for word in auftrag.vorgaben.klaerungen if word.kennung == demand.kennung]
    return bool(words) and words[-1].stand == "verzichtet"


def broken(verdicts: Iterable[Abgleich]) -> list[Abgleich]:
    return [v for v in verdicts if v.anforderung.muss and v.stand == "verfehlt"]


def unmet(supplier: str, verdict: Abgleich) -> Hindernis:
    demand = verdict.anforderung
    if demand.thema == "verpflegung" and not demand.verneint:
        text = say("{name} does not offer “{what}”.", name=supplier, what=named(demand))
        return Hindernis(kennung="verpflegung", text=text)
    text = say(
        "{name} does not meet the must “{what}”. {why}",
        name=supplier,
        what=named(demand),
        why=verdict.grund,
    )
    return Hindernis(kennung=demand.kennung, text=text)


def rank(auftrag: Auftrag, verdicts: Iterable[Abgleich]) -> Rank:
    open_musts = wishes = preferences = 0
    for verdict in verdicts:
        demand = verdict.anforderung
        if verdict.stand not in ("offen", "verfehlt"):
            continue
        if demand.muss:
            open_musts += 1
        elif demand.von == "vorliebe":
            preferences += halves(auftrag, demand)
        else:
            wishes += 1
    return Rank(open_musts, wishes, preferences)


def halves(auftrag: Auftrag, preference: Anforderung) -> int:
    """A preference's weight, so that "rail, not coach" weighs no more than "half board"."""
    return 2 // sum(other.vorliebe == preference.vorliebe for other in auftrag.anforderungen)


def _verdict(
    auftrag: Auftrag,
    demand: Anforderung,
    met: bool | None,
    why: Text,
    suppliers: tuple[str, ...] | None,
) -> Abgleich:
    if met:
        return Abgleich(anforderung=demand, stand="erfuellt", grund=why)
    kennung = demand.kennung
    for word in reversed(auftrag.vorgaben.klaerungen):
        if word.kennung != kennung:
            continue
        if word.stand == "verzichtet":
            why = say("{who} waived this.", who=word.person)
            return Abgleich(anforderung=demand, stand="verzichtet", grund=why)
        if met is None and (suppliers is None or word.anbieter in (None, *suppliers)):
            why = say("{who} confirmed this.", who=word.person)
            return Abgleich(anforderung=demand, stand="bestaetigt", grund=why)
    # A wish that the data does not bear out is passed over. One that was never weighed stays open.
    stays_open = demand.muss or demand.thema == "sonstiges" or demand.von == "annahme"
    return Abgleich(
        anforderung=demand, stand="offen" if met is None and stays_open else "verfehlt", grund=why
    )
