from datetime import date, time

from tests.travel.prose.drafts import draft, section, ski_rates, ski_request, words
from tests.travel.trips import (
    MEISSEN,
    TUNIS,
    FixedRoads,
    anfrage,
    eingeholt,
    haus,
    katalog,
    programmpunkt,
    round_trip,
    round_trip_rates,
    wunschpunkt,
)
from travel.model.asked import Ausflug
from travel.model.directives import Tagestext
from travel.model.journey import Fahrt, Strecke, Ueberfahrt, Zug

FLIGHT = anfrage(nach=TUNIS, verkehrsmittel="flug")
IN_TUNIS = katalog(haeuser=(haus(ort=TUNIS),))
SATURDAY = date(2027, 5, 1)


class OverTheSea(FixedRoads):
    async def between(self, von, nach):
        if von == nach:
            return await super().between(von, nach)
        ferry = Ueberfahrt(
            name="Sund", von="Westkai", nach="Ostkai", km=20, minuten=60, nach_minuten=60
        )
        return Strecke(km=150, minuten=120, geschaetzt=True, ueberfahrten=(ferry,))


class ViaLeipzig:
    async def connection(self, von, nach, ab):
        nine, eleven, noon, one = (ab.replace(hour=hour, minute=5) for hour in (9, 11, 12, 13))
        zuege = (
            Zug(name="ICE 71", von=von.name, nach="Leipzig Hbf", ab=nine, an=eleven),
            Zug(name="IC 2045", von="Leipzig Hbf", nach=nach.name, ab=noon, an=one),
        )
        return Fahrt(von=von.name, nach=nach.name, ab=nine, an=one, vorlaeufig=False, zuege=zuege)


def lines(entwurf, day):
    return entwurf.text.tage[day - 1].text.splitlines()


def test_an_item_stands_on_its_day_at_its_time_and_on_no_other():
    asked = (wunschpunkt(datum=SATURDAY, uhrzeit=time(14, 30)),)
    entwurf = draft(anfrage(programm=asked))
    assert lines(entwurf, 3) == ["14:30 · Stadtführung", "Übernachtung mit Halbpension"]
    assert ["Stadtführung" in tag.text for tag in entwurf.text.tage] == [False, False, True, False]
    assert lines(entwurf, 2)[0] == "Zeit zur freien Verfügung"


def test_a_round_trip_names_each_move_and_each_house():
    entwurf = draft(round_trip(), round_trip_rates(), roads=FixedRoads(100, 90))
    assert entwurf.text.titel == "Gruppenreise Weimar – Leipzig – Dresden"
    assert entwurf.text.tage[2].titel == "Weimar – Leipzig"
    assert "Busfahrt Weimar – Leipzig (rund 100 km)" in lines(entwurf, 3)[0]
    for day, town in ((1, "Weimar"), (3, "Leipzig"), (5, "Dresden")):
        house = f"„Hotel {town}“ in {town}"
        assert lines(entwurf, day)[-1] == f"Übernachtung mit Halbpension: {house}"
        assert f"2 Übernachtungen mit Halbpension, {house}" in entwurf.text.leistungen
        assert house in section(entwurf, "unterkunft")


def test_times_without_a_timetable_are_marked():
    entwurf = draft(anfrage(verkehrsmittel="bahn"))
    assert lines(entwurf, 1)[0].startswith("ca. 08:00 · Bahnfahrt")
    assert "(Zeiten vorläufig)" in section(entwurf, "transport")


def test_a_timetables_trains_are_named_with_their_change():
    assert lines(draft(anfrage(verkehrsmittel="bahn"), trains=ViaLeipzig()), 1)[:2] == [
        "09:05 · Bahnfahrt Kassel – Dresden, Ankunft um 13:05 Uhr",
        "ICE 71 und IC 2045, mit Umstieg in Leipzig Hbf",
    ]


def test_pick_ups_stand_on_the_first_day_and_drop_offs_on_the_last():
    request = anfrage(verkehrsmittel="bus", abfahrt=time(7))
    entwurf = draft(
        request, roads=FixedRoads(100, 60), abholung="Vereinsheim", zustiege=("Göttingen",)
    )
    assert lines(entwurf, 1)[:4] == [
        "Abholung: Vereinsheim",
        "07:00 · Busfahrt Kassel – Dresden (rund 200 km)",
        "ca. 08:00 · Zustieg: Göttingen",
        "ca. 09:10 · Ankunft: Dresden",
    ]
    assert "Ausstieg: Göttingen" in entwurf.text.tage[-1].text


def test_an_excursion_is_a_service_only_if_the_coach_drives_it():
    trip = {"ausfluege": (Ausflug(ort="Meißen", punkt=MEISSEN, datum=SATURDAY),)}
    driven, own = (
        draft(anfrage(verkehrsmittel=means, **trip), roads=FixedRoads(30, 40))
        for means in ("bus", "bahn")
    )
    assert driven.text.tage[2].titel == "Ausflug nach Meißen"
    assert "Meißen: Zeit zur freien Verfügung" in lines(driven, 3)
    assert "Ausflugsfahrt mit dem Reisebus nach Meißen" in driven.text.leistungen
    assert lines(own, 3)[0] == "Dresden – Meißen in eigener Regie"
    assert "Meißen" not in " ".join(own.text.leistungen)


def test_a_flight_shows_its_times_its_baggage_and_its_transfers():
    times = {"hin_ab": "22:10", "hin_an": "00:55", "rueck_ab": "15:00", "rueck_an": "17:45"}
    quotes = (
        eingeholt(
            FLIGHT, "transport", 250, verkehrsmittel="flug", gepaeck="1 Koffer bis 23 kg", **times
        ),
        eingeholt(FLIGHT, "transfer", 400, je="gruppe"),
    )
    entwurf = draft(FLIGHT, IN_TUNIS, angebote=quotes)
    flight, transfer, _ = lines(entwurf, 1)
    assert flight.startswith("22:10 · Flug Kassel")
    assert flight.endswith("Ankunft am 30.04.2027 um 00:55 Uhr")
    assert "Transfer" in transfer
    assert entwurf.text.leistungen[:3] == (
        "Hin- und Rückflug",
        "Gepäck: 1 Koffer bis 23 kg",
        "Transfers: Tunis",
    )


def test_a_flight_without_times_shows_none():
    entwurf = draft(
        FLIGHT, IN_TUNIS, angebote=(eingeholt(FLIGHT, "transport", 250, verkehrsmittel="flug"),)
    )
    assert ":00" not in words(entwurf)
    assert lines(entwurf, 1)[0].startswith("Flug Kassel")


def test_a_ferry_is_promised_only_if_it_is_priced():
    ticket = programmpunkt("Fähre Sund", preis=9, je="person")
    priced, unpriced = (
        draft(anfrage(verkehrsmittel="bus"), katalog(programm=items), roads=OverTheSea())
        for items in ((ticket,), ())
    )
    assert "· Fähre Westkai – Ostkai, Ankunft" in priced.text.tage[0].text
    assert "Fähre: Sund" in priced.text.leistungen
    assert "Fähre Westkai – Ostkai (nicht im Preis)" in lines(unpriced, 1)
    assert "Fähre" not in " ".join(unpriced.text.leistungen)


def test_a_pass_stands_on_each_of_its_days_with_who_takes_part():
    entwurf = draft(ski_request(), ski_rates())
    for day in (2, 3):
        assert "Skipass 2 Tage Jugend (Schülerinnen und Schüler, 38 Personen)" in lines(
            entwurf, day
        )
    assert "Skiverleih (30 Personen)" in entwurf.text.leistungen


def test_the_planners_text_leads_its_day_and_hides_nothing_that_is_priced():
    own = Tagestext(tag=3, titel="Barock", text="Heute geht es in die Altstadt.")
    other = Tagestext(tag=2, text="Nur in Wien.", variante="Wien")
    entwurf = draft(anfrage(programm=(wunschpunkt(datum=SATURDAY),)), tagestexte=(own, other))
    tag = entwurf.text.tage[2]
    assert (tag.titel, tag.text.split("\n\n")[0]) == (own.titel, own.text)
    assert "Stadtführung" in tag.text
    assert "Wien" not in words(entwurf)


def test_a_day_trip_has_no_night_and_is_no_package():
    entwurf = draft(anfrage(abreise=date(2027, 4, 29), verkehrsmittel="bahn", einzelzimmer=None))
    (tag,) = entwurf.text.tage
    assert entwurf.text.titel == "Tagesfahrt nach Dresden"
    assert tag.text.count("Bahnfahrt") == 2
    assert section(entwurf, "unterkunft") is None
    assert "keine Pauschalreise" in section(entwurf, "pauschalreise")
