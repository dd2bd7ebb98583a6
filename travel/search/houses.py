"""Goes through the houses at the destination: which can take the group, and at what cost."""

from collections.abc import Iterator
from datetime import date
from decimal import Decimal

from travel.catalog.rates import Haus
from travel.messages import Text, pair, say
from travel.model.brief import Auftrag
from travel.model.labels import VERPFLEGUNG, counted, named
from travel.model.options import Abgleich, Hindernis
from travel.model.values import Verpflegung
from travel.purchase.heads import singles
from travel.purchase.lines import ZERO, is_removed, outside_eu
from travel.purchase.lodging import adult_rate, nightly, single_room_cost
from travel.purchase.stay import Stay, beds, nights_of, single_rooms, stay_in
from travel.search.house_facts import Profile, judge_house
from travel.search.shortlist import Candidate
from travel.search.suppliers import vouched_for
from travel.search.verdicts import Rank, broken, is_waived, rank


class Survey:
    """`drivers` is the most that any coach at hand would bring along."""

    def __init__(self, auftrag: Auftrag, drivers: int) -> None:
        self._auftrag = auftrag
        self._drivers = drivers
        self._nights = nights_of(auftrag)
        self._boards = _boards(auftrag)
        self._vouched = vouched_for(auftrag)
        sizes = auftrag.personen_preis, auftrag.personen
        self._singles = {
            doubles: [singles(auftrag, heads, only_doubles=doubles) for heads in sizes]
            for doubles in (False, True)
        }
        topics = {demand.thema for demand in auftrag.anforderungen}
        self._asked = {demand.wert for demand in auftrag.anforderungen}
        self._kind_counts, self._stars_count = "art" in topics, "kategorie" in topics
        self._judged: dict[Profile, tuple[tuple[Abgleich, ...], Rank | None]] = {}

    def candidates(self, haus: Haus) -> Iterator[Candidate]:
        stay = stay_in(haus, self._nights)
        if not stay:
            return
        spare = min(
            beds(stay) - self._auftrag.personen, single_rooms(stay) - self._singles_needed(haus)
        )
        if spare < 0:
            return
        for board in self._offered(stay):
            verdicts, standing = self._judge(haus, stay, board)
            if standing is not None:
                burdens = self._burdens(haus, stay, board, spare)
                yield Candidate(standing, burdens, haus, board, verdicts)

    def faults(self, haus: Haus) -> list[Hindernis]:
        """Why a house gave no candidate."""
        stay = stay_in(haus, self._nights)
        if not stay:
            return [_fault("anreise", haus, _closed(haus, self._nights))]
        faults = []
        for kennung, de, en, have, need in (
            ("personen", "Betten", "Beds", beds(stay), self._auftrag.personen),
            (
                "einzelzimmer",
                "Einzelzimmer",
                "Single rooms",
                single_rooms(stay),
                self._singles_needed(haus),
            ),
        ):
            if have < need:
                faults.append(_fault(kennung, haus, counted(pair(de, en), have, need)))
        boards = self._offered(stay) or ["fruehstueck"]
        for verdict in min((broken(self._judge(haus, stay, b)[0]) for b in boards), key=len):
            faults.append(unmet(haus.name, verdict))
        return faults

    def _singles_needed(self, haus: Haus) -> int:
        return max(self._singles[haus.belegung == 2])

    def _offered(self, stay: Stay) -> list[Verpflegung]:
        return [board for board in self._boards if _offers(stay, board)]

    def _judge(
        self, haus: Haus, stay: Stay, board: Verpflegung
    ) -> tuple[tuple[Abgleich, ...], Rank | None]:
        """The rank is None if a must is broken."""
        # The profile holds only what is asked about, so that many houses share one.
        asked = self._asked
        profile = Profile(
            board,
            haus.art if self._kind_counts else None,
            haus.kategorie if self._stars_count else None,
            tuple([feature for feature in haus.merkmale if feature in asked]),
            haus.belegung,
            self._accessible_rooms(stay) if "barrierefrei" in asked else None,
            "ohne" in asked and _offers(stay, "ohne"),
            haus.name if haus.name in self._vouched else "",
        )
        if profile not in self._judged:
            verdicts = judge_house(self._auftrag, profile)
            standing = None if broken(verdicts) else rank(self._auftrag, verdicts)
            self._judged[profile] = verdicts, standing
        return self._judged[profile]

    def _accessible_rooms(self, stay: Stay) -> int | None:
        """A season that has too few settles it, even if another does not say."""
        rooms = [spell.saison.barrierefreie_zimmer for spell in stay]
        fewest = min((count for count in rooms if count is not None), default=None)
        too_few = fewest is not None and fewest < (self._auftrag.anfrage.rollstuehle or 1)
        return fewest if too_few or None not in rooms else None

    def _burdens(
        self, haus: Haus, stay: Stay, board: Verpflegung, spare: int
    ) -> tuple[Decimal | int, ...]:
        auftrag, heads = self._auftrag, self._auftrag.personen_preis
        vorgaben, rooms = auftrag.vorgaben, self._singles[haus.belegung == 2][0]
        shared = drivers = ZERO
        for first, count, saison in stay:
            for kind, art, people, price in nightly(
                auftrag, saison, board, heads, 0, self._drivers
            ):
                if vorgaben.ohne_posten and is_removed(f"{kind}:{first}", vorgaben):
                    continue
                if art == "fahrer":
                    drivers += count * people * price
                else:
                    shared += count * people * price
        # Cost is linear in the drivers: a house that wins with none and with all wins with any.
        return (
            shared,
            shared + drivers,
            rooms,
            single_room_cost(auftrag, stay) if rooms else ZERO,
            -min(spare, self._drivers),
            -outside_eu(haus.ort),
        )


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


def _boards(auftrag: Auftrag) -> list[Verpflegung]:
    """Breakfast, and any board that someone asked for. Nobody gets a dearer one by chance."""
    said = [d for d in auftrag.anforderungen if d.thema == "verpflegung"]
    wanted = {d.wert for d in said if not d.verneint}
    if any(d.verneint and d.wert == "fruehstueck" for d in said):
        wanted |= {"halbpension", "vollpension"}
    musts = {d.wert for d in said if d.muss and not d.verneint and not is_waived(auftrag, d)}
    if not musts or "ohne" in musts:
        wanted.add("fruehstueck")
    return [board for board in VERPFLEGUNG if board in wanted]


def _offers(stay: Stay, board: Verpflegung) -> bool:
    return all(adult_rate(spell.saison, board) is not None for spell in stay)


def _closed(haus: Haus, nights: list[date]) -> Text:
    night = next(night for night in nights if not stay_in(haus, [night]))
    return say("No season covers the night of {day}.", day=night)


def _fault(kennung: str, haus: Haus, why: Text) -> Hindernis:
    return Hindernis(kennung=kennung, text=say("{name}: {why}", name=haus.name, why=why))
