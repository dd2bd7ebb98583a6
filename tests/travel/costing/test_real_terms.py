"""Seven real price lists, each in the ways in which it may be written into the sheets."""

from datetime import date, timedelta
from decimal import Decimal

import pytest

from tests.travel import trips
from tests.travel.costing import sound
from travel.catalog.sheets.reading import read_sheets
from travel.model.asked import Sonderwunsch, Zimmer
from travel.model.party import Klasse
from travel.model.tour_operator import Veranstalter
from travel.places import resolve_place
from travel.purchase.trial import trial_coach

DRESDEN = resolve_place("Dresden")


def sheet(name, usual, rows):
    """Each row as "column=value; column=value"."""
    cells = [usual | dict(cell.split("=") for cell in row.split("; ")) for row in rows]
    columns = list(dict.fromkeys(column for row in cells for column in row))
    lines = [columns, *([row.get(column, "") for column in columns] for row in cells)]
    return name, "\n".join(map(";".join, lines)).encode()


def terms(rows):
    """Each row as "wirkung betrag je; column=value"."""
    spelled = []
    for row in rows:
        first, *more = row.split("; ")
        cells = zip(("wirkung", "betrag", "je"), first.split(" "), strict=False)
        spelled.append("; ".join([*map("=".join, cells), *more]))
    usual = {"name": "Anbieter", "ort": "Dresden", "posten": "Posten", "betrag": "", "je": ""}
    return [sheet("konditionen.csv", usual, spelled)] if rows else []


def house(seasons, rows):
    usual = {"name": "Anbieter", "ort": "Dresden", "von": "01.01.", "bis": "31.12."}
    usual |= {"betten": "80", "preis": ""}
    return read_sheets([sheet("haeuser.csv", usual, seasons.split(" | ")), *terms(rows)])[0]


async def cost(rates, personen, nights, board, first=date(2027, 5, 3), **fields):
    days = {"anreise": first, "abreise": first + timedelta(nights)}
    asked = {"personen": personen, "verpflegung": board, "einzelzimmer": 0} | days | fields
    planned = await sound.draft(trips.anfrage(nach=DRESDEN, **asked), rates)
    return planned.kalkulation.einkauf


BY_GROUP = [
    "preis 41 person_nacht; gruppenart=Schulklassen",
    "preis 37 person_nacht; gruppenart=Kindergarten",
    "zuschlag 8 person; bei=Bettwäsche",
    "zuschlag 200 gruppe",
]


@pytest.mark.parametrize(
    ("season", "rows"),
    [
        ("preis=43; aufpreis_vp=0", ["mindestpersonen 20 person; anteil=85 %"]),
        ("preis=43; aufpreis_vp=0", ["mindestpersonen; ab_personen=20; anteil=85"]),
        ("preis=43; aufpreis_vp=0", ["mindestpersonen 85% person_nacht; bis_personen=19"]),
        (
            "preis=30",
            ["preis 43 person_nacht; verpflegung=Vollpension", "mindestpersonen 20; anteil=0,85"],
        ),
    ],
)
async def test_linen_cleaning_and_missing_heads_are_paid(season, rows):
    rates, linen = house(season, rows + BY_GROUP), (Sonderwunsch(name="Bettwäsche"),)
    assert await cost(rates, 16, 3, "vollpension", extras=linen) == Decimal("2830.60")
    assert await cost(rates, 20, 3, "vollpension", gruppenart="kindergarten") == 20 * 37 * 3 + 200


LONGER = "zuschlag -1 person_nacht; ab_naechte=3"


@pytest.mark.parametrize(
    ("season", "rows"),
    [
        (
            "preis_ohne=18; aufpreis_vp=16,50",
            ["preis 30 person_nacht; bis_alter=13; verpflegung=vollpension", LONGER],
        ),
        (
            "preis_ohne=18; aufpreis_vp=16,50; preis_kind=15; kind_bis_alter=13",
            ["zuschlag -1,50 person_nacht; bis_alter=13; verpflegung=VP", LONGER],
        ),
        (
            "preis_ohne=18",
            [
                "preis 15 person_nacht; bis_alter=13",
                "preis 17 person_nacht; ab_naechte=3",
                "preis 14 person_nacht; bis_alter=13; ab_naechte=3",
                "zuschlag 15 person_nacht; bis_alter=13; verpflegung=vollpension",
                "zuschlag 16,50 person_nacht; ab_alter=14; verpflegung=vollpension",
            ],
        ),
    ],
)
async def test_bed_and_board_follow_age_and_length_of_stay(season, rows):
    classes = Klasse(name="schueler", personen=24, alter=10), Klasse(name="begleitung", personen=2)
    assert await cost(house(season, rows), 26, 4, "vollpension", klassen=classes) == 3052


@pytest.mark.parametrize(
    "asking",
    [
        {"extras": (Sonderwunsch(name="Seminarraum", tage=2),)},
        {"extras": (Sonderwunsch(name="Tagungsraum"),)},
        {"anforderungen": (trips.wunsch("merkmal", "tagungsraum"),)},
        {"anforderungen": (trips.wunsch("sonstiges", wortlaut="Seminarraum für zwei Tage"),)},
    ],
)
@pytest.mark.parametrize("bed", ["preis", "preis_ohne"])
async def test_a_short_stay_and_a_seminar_room_are_paid(bed, asking):
    rates = house(
        f"{bed}=28; aufpreis_hp=16; ortstaxe=0,40; ez_zuschlag=7",
        ["zuschlag 5 person; bis_naechte=2", "zuschlag 100 tag; bei=Seminarraum"],
    )
    assert await cost(rates, 20, 2, "halbpension", einzelzimmer=2, **asking) == 2104


@pytest.mark.parametrize(
    ("free", "rows"),
    [
        (
            "; freiplatz_ab=25",
            [
                "preis 57,60 person_nacht; bis_alter=17",
                "preis 44,80 person_nacht; bis_alter=14",
                "preis 32 person_nacht; bis_alter=12",
            ],
        ),
        (
            "",
            [
                "preis 50% person_nacht; bis_alter=12",
                "zuschlag -30%; ab_alter=13; bis_alter=14",
                "zuschlag -64 nacht; ab_personen=25",
            ],
        ),
    ],
)
async def test_the_leader_is_free_and_children_pay_by_age(free, rows):
    rates = house(f"preis=64; aufpreis_vp=0{free}", [*rows, "zuschlag -5% gruppe; ab_naechte=5"])
    assert await cost(rates, 26, 2, "vollpension") == 3200
    assert await cost(rates, 20, 5, "vollpension") == 20 * 64 * 5 * Decimal("0.95")
    teens = (Klasse(name="jugendliche", personen=10, alter=14),)
    assert await cost(rates, 10, 1, "vollpension", klassen=teens) == 448


def by_room(single, twin):
    prices = ((1, 56, 82), (2, 52, 77), (4, 51, 72))
    rows = [f"preis {one} zimmer_nacht; ab_naechte={n}; {single}" for n, one, _ in prices]
    rows += [f"preis {two} zimmer_nacht; ab_naechte={n}; {twin}" for n, _, two in prices]
    return [*rows, "zuschlag 8 person_nacht; verpflegung=Frühstück"]


@pytest.mark.parametrize("rooms", [(), (Zimmer(betten=2, anzahl=9),)])
@pytest.mark.parametrize(
    ("season", "rows"),
    [
        ("preis_ohne=41", by_room("bei=Einzelzimmer", "bei=Zweibettzimmer")),
        ("preis=49; ez_zuschlag=15; belegung=2", by_room("posten=EZ", "posten=Doppelzimmer")),
        ("preis_ohne=41", by_room("bis_personen=1", "ab_personen=2; bis_personen=2")),
        ("preis_ohne=41; belegung=2", by_room("bei=Einzelzimmer", "posten=Zimmer")),
        (
            "preis=49; ez_zuschlag=15; belegung=2",
            [
                "preis 46,50 person_nacht; ab_naechte=2",
                "zuschlag -1,50 zimmer_nacht; ab_naechte=2; bei=Einzelzimmer",
            ],
        ),
        (
            "preis=49; belegung=2",
            [
                "preis 60 person_nacht; ab_naechte=2; bei=Einzelzimmer",
                "preis 46,50 person_nacht; ab_naechte=2; posten=Im Doppelzimmer",
            ],
        ),
    ],
)
async def test_rooms_are_paid_by_their_kind(season, rows, rooms):
    rates = house(season, rows)
    assert await cost(rates, 21, 2, "fruehstueck", einzelzimmer=3, zimmer=rooms) == 2034


ALPINE = "aufpreis_hp=20; ez_zuschlag=15"


@pytest.mark.parametrize(
    ("seasons", "rows"),
    [
        (f"von=06.01.; bis=01.02.; preis=65; {ALPINE} | von=01.02.; preis=70; {ALPINE}", []),
        (f"preis=65; {ALPINE}", ["zuschlag 5 person_nacht; von=01.02.; bis=31.03."]),
        (f"preis=65; {ALPINE}", ["preis 90 person_nacht; von=01.02.2027; verpflegung=HP"]),
    ],
)
async def test_a_night_costs_what_the_season_that_begins_on_it_asks(seasons, rows):
    rates, first = house(seasons, rows), date(2027, 1, 30)
    assert await cost(rates, 24, 5, "halbpension", first, einzelzimmer=4) == 10860


@pytest.mark.parametrize(
    "rows",
    [
        ["preis 1,48 km; ab_km=300", "zuschlag 10 wartestunde; ab_km=300"],
        ["preis 1,48 km; posten=Ab 300 km", "zuschlag 10 stunde; posten=Wartezeit ab 300 km"],
        [
            "preis 1,48 km; bei=ab 300 km",
            "zuschlag 2,50 Viertelstunde; posten=Wartezeit; bei=ab 300 km",
        ],
    ],
)
def test_a_long_day_of_a_coach_goes_by_kilometres_and_waiting(rows):
    usual = {"name": "Anbieter", "standort": "Dresden", "sitze": "50"}
    coaches = sheet("busse.csv", usual, ["tagessatz=360; km_inklusive=250; km_preis=1,48"])
    (bus,) = read_sheets([coaches, *terms(rows)])[0].busse

    def day(km, hours, waiting):
        booked = (date(2027, 5, 3), 1, km, Decimal(hours), Decimal(waiting) / 60, 40)
        return sum(one.betrag for one in trial_coach(bus, Veranstalter(), trips.HEUTE, *booked))

    assert day(500, 13, 5 * 60 + 38) == Decimal("797.50")
    assert day(240, 8, 240) == 360
