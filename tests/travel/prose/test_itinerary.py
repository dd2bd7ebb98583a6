from datetime import date, datetime

from tests.travel.prose.drafts import draft, section
from tests.travel.trips import anfrage, katalog, programmpunkt, wunsch
from travel.model.journey import Fahrt, Zug
from travel.prose.itinerary import times
from travel.prose.voice import Voice


class ViaLeipzig:
    async def connection(self, von, nach, ab):
        nine, eleven, noon, one = (ab.replace(hour=hour, minute=5) for hour in (9, 11, 12, 13))
        zuege = (
            Zug(name="ICE 71", von=von.name, nach="Leipzig Hbf", ab=nine, an=eleven),
            Zug(name="IC 2045", von="Leipzig Hbf", nach=nach.name, ab=noon, an=one),
        )
        return Fahrt(von=von.name, nach=nach.name, ab=nine, an=one, vorlaeufig=False, zuege=zuege)


def test_each_day_is_told_and_visits_fall_on_the_full_days():
    visits = (programmpunkt(), programmpunkt("Weinprobe"))
    asked = (wunsch("programm", "stadtfuehrung"), wunsch("programm", "weinprobe"))
    tage = draft(anfrage(anforderungen=asked), katalog(programm=visits)).text.tage
    assert [tag.datum.day for tag in tage] == [29, 30, 1, 2]
    assert [("Stadtführung" in tag.text, "Weinprobe" in tag.text) for tag in tage] == [
        (False, False),
        (True, False),
        (False, True),
        (False, False),
    ]
    assert ["Übernachtung" in tag.text for tag in tage] == [True, True, True, False]


def test_times_without_a_timetable_are_marked_wherever_they_stand():
    entwurf = draft(anfrage(verkehrsmittel="bahn"))
    first, *_, last = entwurf.text.tage
    for text in (first.text, last.text, section(entwurf, "transport")):
        assert "(Zeiten vorläufig)" in text


def test_a_timetables_trains_are_named_with_their_change():
    text = draft(anfrage(verkehrsmittel="bahn"), trains=ViaLeipzig()).text.tage[0].text
    assert "Abfahrt um 09:05 Uhr, Ankunft um 13:05 Uhr." in text
    assert "ICE 71 und IC 2045, mit Umstieg in Leipzig Hbf" in text
    assert "vorläufig" not in text


def test_a_journey_past_midnight_names_its_days():
    ab, an = datetime(2027, 4, 29, 20), datetime(2027, 4, 30, 7)  # noqa: DTZ001
    fahrt = Fahrt(von="Kiel", nach="Wien", ab=ab, an=an, vorlaeufig=False)
    assert "Ankunft am 30.04.2027 um 07:00 Uhr" in times(Voice("de"), fahrt)


def test_the_first_day_names_pick_up_and_further_stops():
    entwurf = draft(anfrage(verkehrsmittel="bus"), abholung="Vereinsheim", zustiege=("Göttingen",))
    assert "Abholung: Vereinsheim. Weiterer Zustieg: Göttingen." in entwurf.text.tage[0].text


def test_an_excursion_whose_kilometres_are_priced_is_in_the_programme():
    asked = (wunsch("programm", "ausflug", wortlaut="Ausflug nach Meißen"),)
    entwurf = draft(anfrage(verkehrsmittel="bus", anforderungen=asked))
    assert "Ausflugsfahrt mit dem Reisebus" in entwurf.text.tage[1].text
    assert "Ausflugsfahrt mit dem Reisebus" in section(entwurf, "programm")


def test_a_day_trip_has_no_night_and_is_no_package():
    entwurf = draft(anfrage(abreise=date(2027, 4, 29), verkehrsmittel="bahn", einzelzimmer=None))
    (tag,) = entwurf.text.tage
    assert entwurf.text.titel == "Tagesfahrt nach Dresden"
    assert tag.text.count("Abfahrt") == 2
    assert section(entwurf, "unterkunft") is None
    assert "keine Pauschalreise" in section(entwurf, "pauschalreise")
