"""A way there and back becomes two legs, with the drivers' days and a fleet of one size."""

from datetime import datetime, timedelta

from memory.stores.records import Body

_NO_WAY = {"km": 0, "minuten": 0}


def transport(option: Body, auftrag: Body) -> None:
    bus, fare = option["bus"], option["bahntarif"]
    option |= {
        "zustiege": auftrag["zustiege"],
        "etappen": [_leg(art, option, auftrag) for art in ("hinfahrt", "rueckfahrt")],
        "bahntarife": [fare] if fare else [],
        "flotte": [bus] if bus else [],
        "busse": [bus] * option["fahrzeuge"] if bus else [],
    }
    option["fahrtage"] = _coach_days(option) if bus else []


def _leg(art: str, option: Body, auftrag: Body) -> Body:
    way, is_out = option["strecke"] or _NO_WAY, art == "hinfahrt"
    leg = {
        "art": art,
        "mittel": option["verkehrsmittel"],
        "km": way["km"],
        "minuten": way["minuten"] if option["bus"] else 0,
        "tarif": 0 if option["bahntarif"] else None,
    }
    von, nach = (auftrag["start"], auftrag["ziel"])[:: 1 if is_out else -1]
    day = auftrag["anreise" if is_out else "abreise"]
    moment = f"{day}T{'08' if is_out else '17'}:00:00"
    leg |= {"von": von["name"], "nach": nach["name"], "von_punkt": von, "nach_punkt": nach}
    leg |= {"datum": day, "ab": moment, "an": moment, "zeiten": "offen"}
    if ride := option[art]:
        leg |= {key: ride[key] for key in ("von", "nach", "ab", "an", "zuege")}
        leg["zeiten"] = "vorlaeufig" if ride["vorlaeufig"] else "fest"
    return leg


def _coach_days(option: Body) -> list[Body]:
    there, back = option["etappen"]
    approach = option["anfahrt"] or _NO_WAY
    km, minutes = (approach[key] + there[key] for key in ("km", "minuten"))
    if there["datum"] == back["datum"]:
        away = datetime.fromisoformat(back["an"]) - datetime.fromisoformat(there["ab"])
        duty = away // timedelta(minutes=1) + 2 * approach["minuten"]
        return [_day(there, 2 * km + option["ausflug_km"], 2 * minutes, duty)]
    runs = 1 if option["bleibt"] else 2
    # Outings had no day. Their kilometres are kept with the last.
    return [
        _day(there, runs * km, runs * minutes),
        _day(back, runs * km + option["ausflug_km"], runs * minutes),
    ]


def _day(leg: Body, km: int, driving: int, duty: int = 0) -> Body:
    with_breaks = driving + 45 * (max(driving - 1, 0) // 270)
    return {"datum": leg["datum"], "km": km, "lenkzeit": driving, "schicht": max(duty, with_breaks)}
