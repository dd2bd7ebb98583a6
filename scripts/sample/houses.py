"""Six or seven houses for each destination, from a youth hostel to a four-star hotel."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from scripts.sample.dice import NAMES, between, euros, some


class Kind(NamedTuple):
    art: str
    price: float
    beds: int
    beds_in_a_room: int
    single: float
    accessible: int
    always: str
    sometimes: str
    stars: str = ""


_YOUNG = "Tischtennis, Grillplatz, Sportplatz, Sporthalle, Probenraum, Fahrradkeller, Essen halal"
_TABLE = "vegetarisches Essen, veganes Essen, glutenfreies Essen, laktosefreies Essen"
_YOUTH_HOSTEL = Kind(
    "Jugendherberge", 33, 220, 6, 13, 4,
    "Gruppenraum, Mehrbettzimmer, Bettwäsche, Lunchpakete, Busparkplatz", _YOUNG,
)  # fmt: skip
_HOTEL = Kind(
    "Hotel", 54, 170, 2, 22, 4,
    "eigenes Bad, Doppelzimmer, Aufzug, Restaurant, Busparkplatz, Parkplatz",
    "Tagungsraum, Saal, Bar, Terrasse, Kegelbahn, Sauna, Nähe zum Bahnhof", "3",
)  # fmt: skip
_GOOD_HOTEL = Kind(
    "Hotel", 76, 260, 2, 32, 8,
    "eigenes Bad, Doppelzimmer, Aufzug, Restaurant, Bar, Tagungsraum, Beamer, Sauna, Parkplatz, "
    "Wellnessbereich, zentrale Lage", "Schwimmbad, Fitnessraum, Saal, Klimaanlage", "4",
)  # fmt: skip
_CONFERENCE = Kind(
    "Tagungshaus", 57, 130, 2, 16, 6,
    "eigenes Bad, Doppelzimmer, Aufzug, Tagungsraum, Probenraum, Gruppenraum, Klavier, Beamer, "
    "ruhige Lage, Parkplatz", "Garten, Kapelle, Saal, nachhaltig geführt",
)  # fmt: skip
_IN_TOWN = (
    Kind("Hostel", 30, 170, 8, 21, 0, "Mehrbettzimmer, zentrale Lage, Bettwäsche, Gästeküche",
         "Nähe zum Bahnhof, Gruppenraum, Bar, Fahrradverleih"),
    Kind("Pension", 45, 52, 3, 17, 0, "eigenes Bad, Doppelzimmer, familiengeführt",
         "Garten, Terrasse, ruhige Lage, Haustiere erlaubt, zentrale Lage"),
)  # fmt: skip
_IN_THE_COUNTRY = (
    Kind("Schullandheim", 29, 110, 6, 10, 1, "Mehrbettzimmer, Gruppenraum, Spielplatz", _YOUNG),
    Kind("Gruppenhaus", 28, 48, 6, 9, 0, "Gästeküche, Gruppenraum, Alleinbelegung", _YOUNG),
    Kind("Gasthof", 44, 60, 2, 15, 1, "eigenes Bad, Doppelzimmer, Restaurant, familiengeführt",
         "Kegelbahn, Saal, Terrasse, Haustiere erlaubt, Parkplatz"),
)  # fmt: skip
_SETTING = {
    "coast": "Strandnähe",
    "lake": "Lage am See",
    "mountains": "Skikeller, Trockenraum, Pistennähe",
    "hills": "Trockenraum",
}
_SUMMER = (("01.11.", "31.03.", 0.88), ("01.04.", "14.06.", 1.0), ("15.06.", "31.10.", 1.14))
_SEASONS = {
    "city": (("01.01.", "31.03.", 0.9), ("01.04.", "31.10.", 1.05), ("01.11.", "31.12.", 0.97)),
    "mountains": (("20.12.", "31.03.", 1.15), ("01.04.", "30.06.", 0.9), ("01.07.", "19.12.", 1.0)),
}


_TERMS = (
    ("Bettwäsche", "zuschlag", "7,00", "person", "Bettwäsche", ""),
    ("Endreinigung", "zuschlag", "90,00", "gruppe", "", ""),
    ("Mindestbelegung", "mindestpersonen", "15", "", "", "80 %"),
)


def terms(seasons: Iterable[dict[str, object]]) -> Iterator[dict[str, object]]:
    """Only the group houses have any."""
    columns = ("posten", "wirkung", "betrag", "je", "bei", "anteil")
    for row in (row for row in seasons if row.get("art") == "Gruppenhaus"):
        for rule in _TERMS:
            yield {"name": row["name"], "ort": row["ort"], **dict(zip(columns, rule, strict=True))}


def houses(town: str, landscape: str, level: float) -> Iterator[dict[str, object]]:
    local = _IN_TOWN if landscape == "city" else _IN_THE_COUNTRY
    kinds = (_YOUTH_HOSTEL, *local, _HOTEL, _GOOD_HOTEL, _CONFERENCE)
    for kind, word in zip(kinds, some(len(kinds), NAMES, town), strict=True):
        seed = town + word
        beds = 2 * round(kind.beds * between(0.45, 0.6, seed))
        price = kind.price * level * between(0.94, 1.06, seed + "price")
        dinner = 3 + price * 0.24
        features = [kind.always, *some(3, kind.sometimes.split(", "), seed), "WLAN"]
        features += [_TABLE] if kind.beds > 100 else ["vegetarisches Essen"]
        features += ["barrierefrei"] * (kind.accessible > 1) + [_SETTING.get(landscape, "")]
        once = {
            "art": kind.art,
            "kategorie": kind.stars,
            "belegung": kind.beds_in_a_room,
            "merkmale": ", ".join(filter(None, features)),
        }
        for von, bis, factor in _SEASONS.get(landscape, _SUMMER):
            shared = kind.beds_in_a_room > 3
            yield once | {
                "name": f"{kind.art} {word}",
                "ort": town,
                "von": von,
                "bis": bis,
                "betten": beds,
                "preis": euros(price * factor),
                "aufpreis_hp": "" if kind.art == "Pension" else euros(dinner),
                "aufpreis_vp": "" if kind.art in ("Pension", "Hostel") else euros(dinner * 1.75),
                "ez_zuschlag": euros(kind.single * level, 1),
                "einzelzimmer": beds // 14 if shared else round(beds * 0.5),
                "barrierefreie_zimmer": kind.accessible,
                "freiplatz_ab": 15 if shared else 21,
                "ortstaxe": euros(between(1.5, 3, town) * level, 0.1),
                "preis_ohne": euros(price * factor - 6) if "Gästeküche" in kind.always else "",
                "preis_kind": euros(price * factor * 0.75),
                "kind_bis_alter": 12,
            }
            once = {}
