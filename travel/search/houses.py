"""Goes through the houses of one stay: which can take the group, and at what cost."""

from collections.abc import Iterator
from datetime import date
from decimal import Decimal

from travel.catalog.rates import Haus
from travel.messages import Text, say
from travel.model.brief import Auftrag, Quartier
from travel.model.labels import VERPFLEGUNG, counted
from travel.model.options import Abgleich, Hindernis
from travel.model.values import Verpflegung
from travel.purchase.heads import classes_at, singles
from travel.purchase.lines import ZERO, is_removed, outside_eu
from travel.purchase.lodging import single_room_cost
from travel.purchase.nightly import adult_rate, driver_rate, nightly
from travel.purchase.stay import Stay, beds, nights_of, single_rooms, stay_in
from travel.search.house_facts import Profile, judge_house
from travel.search.shortlist import Candidate
from travel.search.suppliers import vouched_for
from travel.search.verdicts import Rank, broken, is_waived, rank, unmet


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
                rooms = self._singles[haus.belegung == 2][0]
                yield Candidate(standing, burdens, rooms, haus, board, verdicts)

    def faults(self, haus: Haus) -> list[Hindernis]:
        """Why a house gave no candidate."""
        stay = stay_in(haus, self._nights)
        if not stay:
            return [_fault("anreise", haus, _closed(haus, self._nights))]
        faults = []
        for kennung, what, have, need in (
            ("personen", say("Beds"), beds(stay), self._auftrag.personen),
            ("einzelzimmer", say("Single rooms"), single_rooms(stay), self._singles_needed(haus)),
        ):
            if have < need:
                faults.append(_fault(kennung, haus, counted(what, have, need)))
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
        vorgaben, heads = self._auftrag.vorgaben, self._auftrag.personen_preis
        shared = drivers = ZERO
        apart = dict.fromkeys(self._class_names, ZERO)
        for first, count, saison in stay:
            for kind, _, people, price, bearers, _ in nightly(saison, board, self._party, heads):
                if not (vorgaben.ohne_posten and is_removed(f"{kind}:{first}", vorgaben)):
                    shared += count * people * price
                    if apart:
                        self._share_out(apart, count * people * price, bearers)
            if not (vorgaben.ohne_posten and is_removed(f"fahrerzimmer:{first}", vorgaben)):
                drivers += count * self._drivers * driver_rate(saison)
        rooms = self._singles[haus.belegung == 2][0]
        # Cost is linear in the drivers: a house that wins with none and with all wins with any.
        return (
            shared,
            shared + drivers,
            single_room_cost(vorgaben, stay) if rooms else ZERO,
            -min(spare, self._drivers),
            -outside_eu(haus.ort),
            *apart.values(),
            *(each + drivers / heads for each in apart.values()),
        )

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
