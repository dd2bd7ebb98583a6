"""Goes through the houses of one stay: which can take the group, and at what cost."""

from collections.abc import Iterable, Iterator
from datetime import date
from decimal import Decimal

from travel.briefing.extras import sells
from travel.catalog.rates import Haus
from travel.messages import Text, say
from travel.model.brief import Auftrag, Quartier
from travel.model.labels import VERPFLEGUNG, counted
from travel.model.options import Abgleich, Hindernis
from travel.model.values import Verpflegung
from travel.purchase.heads import classes_at, singles
from travel.purchase.lines import ZERO, is_removed, kept, outside_eu, total
from travel.purchase.lodging import single_room_cost
from travel.purchase.nightly import adult_rate, driver_rate, nightly
from travel.purchase.stay import Stay, beds, nights_of, single_rooms, stay_in
from travel.purchase.terms.bill import Bill, bill_for
from travel.search.house_facts import Profile, judge_house
from travel.search.shortlist import Candidate
from travel.search.suppliers import vouched_for
from travel.search.verdicts import Rank, broken, is_waived, rank, unmet

_Costs = tuple[list[tuple[Decimal, tuple[str, ...]]], Decimal]
"""The shared costs, each with the classes that bear it, and one driver's."""


class Survey:
    """`drivers` is the most that any coach at hand would bring along."""

    def __init__(self, auftrag: Auftrag, quartier: Quartier, drivers: int) -> None:
        self._auftrag = auftrag
        self._drivers = drivers
        self._nights = nights_of(quartier)
        self._party = classes_at(auftrag, auftrag.personen_preis)
        self._class_names = [one.name for one in self._party if len(self._party) > 1]
        self._boards = _boards(auftrag)
        self._vouched = vouched_for(auftrag)
        sizes = auftrag.personen_preis, auftrag.personen
        self._singles = {
            doubles: [singles(auftrag, quartier, heads, only_doubles=doubles) for heads in sizes]
            for doubles in (False, True)
        }
        topics = {demand.thema for demand in auftrag.anforderungen}
        self._asked = {demand.wert for demand in auftrag.anforderungen}
        features = (d for d in auftrag.anforderungen if d.thema == "merkmal" and not d.verneint)
        self._features = [demand.wert for demand in features if demand.wert]
        self._kind_counts, self._stars_count = "art" in topics, "kategorie" in topics
        self._judged: dict[Profile, tuple[tuple[Abgleich, ...], Rank | None]] = {}

    def candidates(self, haus: Haus, *, any_board: bool = False) -> Iterator[Candidate]:
        """With `any_board`, at the least board that the house has instead."""
        stay = stay_in(haus, self._nights)
        if not stay or beds(stay) < self._auftrag.personen:
            return
        boards = [b for b in VERPFLEGUNG if b not in self._boards] if any_board else self._boards
        offered = self._offered(haus, stay, boards)
        for board, bills in list(offered.items())[: 1 if any_board else None]:
            rooms = min(bill.single_rooms for bill in bills) if bills else single_rooms(stay)
            spare = min(beds(stay) - self._auftrag.personen, rooms - self._singles_needed(haus))
            if spare < 0:
                continue
            verdicts, standing = self._judge(haus, stay, board)
            if standing is not None:
                burdens = self._burdens(haus, stay, board, spare, bills[0] if bills else None)
                rooms = self._singles[haus.belegung == 2][0]
                yield Candidate(standing, burdens, rooms, haus, board, verdicts)

    def faults(self, haus: Haus) -> list[Hindernis]:
        """Why a house gave no candidate."""
        stay = stay_in(haus, self._nights)
        if not stay:
            return [_fault("anreise", haus, _closed(haus, self._nights))]
        found = (bill.obstacle for b in VERPFLEGUNG for bill in self._bills(haus, stay, b))
        terms = next((one for one in found if one and one[0] != "verpflegung"), None)
        offered = self._offered(haus, stay, self._boards)
        if terms and not offered:
            return [_fault(terms[0], haus, terms[1])]
        other = offered or self._offered(haus, stay, VERPFLEGUNG)
        singles = [bill.single_rooms for bills in other.values() for bill in bills]
        faults = []
        for kennung, what, have, need in (
            ("personen", say("Beds"), beds(stay), self._auftrag.personen),
            (
                "einzelzimmer",
                say("Single rooms"),
                min(singles, default=single_rooms(stay)),
                self._singles_needed(haus),
            ),
        ):
            if have < need:
                faults.append(_fault(kennung, haus, counted(what, have, need)))
        served: list[Verpflegung] = [board for board in other if board != "ohne"]
        boards: list[Verpflegung] = list(offered) or served[:1] or ["ohne"]
        for verdict in min((broken(self._judge(haus, stay, b)[0]) for b in boards), key=len):
            faults.append(unmet(haus.name, verdict))
        return faults

    def _singles_needed(self, haus: Haus) -> int:
        return max(self._singles[haus.belegung == 2])

    def _offered(
        self, haus: Haus, stay: Stay, boards: Iterable[Verpflegung]
    ) -> dict[Verpflegung, list[Bill]]:
        if haus.is_plain:
            return {board: [] for board in boards if _offers(stay, board)}
        bills = {board: self._bills(haus, stay, board) for board in boards}
        return {board: own for board, own in bills.items() if not any(b.obstacle for b in own)}

    def _bills(self, haus: Haus, stay: Stay, board: Verpflegung) -> list[Bill]:
        """For both ends of a range of heads. None are needed where the rows say all."""
        sizes = self._auftrag.personen_preis, self._auftrag.personen
        rooms = (
            {}
            if haus.is_plain
            else dict(zip(sizes, self._singles[haus.belegung == 2], strict=True))
        )
        return [bill_for(self._auftrag, haus, stay, board, *size) for size in rooms.items()]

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
            (
                *[feature for feature in haus.merkmale if feature in asked],
                *[wert for wert in self._features if haus.regeln and sells(haus, wert)],
            ),
            haus.belegung,
            self._accessible_rooms(stay) if "barrierefrei" in asked else None,
            "ohne" in asked and bool(self._offered(haus, stay, ["ohne"])),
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
        self, haus: Haus, stay: Stay, board: Verpflegung, spare: int, bill: Bill | None
    ) -> tuple[Decimal | int, ...]:
        vorgaben, heads = self._auftrag.vorgaben, self._auftrag.personen_preis
        costs, driver = self._billed(bill) if bill else self._listed(stay, board)
        shared, drivers = sum([cost for cost, _ in costs], ZERO), self._drivers * driver
        apart = dict.fromkeys(self._class_names, ZERO)
        for cost, bearers in costs if apart else ():
            self._share_out(apart, cost, bearers)
        single = ZERO
        if self._singles[haus.belegung == 2][0]:
            single = (
                total(kept(bill.single, vorgaben)) if bill else single_room_cost(vorgaben, stay)
            )
        # Cost is linear in the drivers: a house that wins with none and with all wins with any.
        return (
            shared,
            shared + drivers,
            single,
            -min(spare, self._drivers),
            -outside_eu(haus.ort),
            *apart.values(),
            *(each + drivers / heads for each in apart.values()),
        )

    def _listed(self, stay: Stay, board: Verpflegung) -> _Costs:
        vorgaben, heads = self._auftrag.vorgaben, self._auftrag.personen_preis
        costs, driver = [], ZERO
        for first, count, saison in stay:
            for kind, _, people, price, bearers, _ in nightly(saison, board, self._party, heads):
                if not (vorgaben.ohne_posten and is_removed(f"{kind}:{first}", vorgaben)):
                    costs.append((count * people * price, bearers))
            if not (vorgaben.ohne_posten and is_removed(f"fahrerzimmer:{first}", vorgaben)):
                driver += count * driver_rate(saison)
        return costs, driver

    def _billed(self, bill: Bill) -> _Costs:
        lines = kept(bill.lines(bill.visit.singles, min(self._drivers, 1)), self._auftrag.vorgaben)
        shared = (line for line in lines if line.art not in ("einzelzimmer", "fahrer"))
        driver = total(line for line in lines if line.art == "fahrer")
        return [(line.betrag, line.klassen) for line in shared], driver

    def _share_out(
        self, apart: dict[str, Decimal], cost: Decimal, bearers: tuple[str, ...]
    ) -> None:
        bearing = [one for one in self._party if not bearers or one.name in bearers]
        for one in bearing:
            apart[one.name] += cost / sum(other.personen for other in bearing)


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
