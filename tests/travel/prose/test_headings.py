import re
from datetime import date, time

import pytest

from tests.travel.checks.drafts import blocking
from tests.travel.prose.drafts import draft, words
from tests.travel.trips import anfrage, katalog, programmpunkt, wunschpunkt
from travel.checks.wording.times import tellings
from travel.prose.voice import rough


@pytest.mark.parametrize(
    ("names", "heading"),
    [
        (["Zoo", "Stadtführung Dresden"], "Zoo und Stadtführung"),
        (["Technikmuseum Schüler", "Technikmuseum Erwachsene"], "Technikmuseum"),
        (["Führung durch Dresden (90 Min.)"], "Führung durch Dresden"),
        (["Fahrt nach Pirna, mit Kaffee"], "Fahrt nach Pirna"),
    ],
)
def test_a_day_is_headed_by_what_happens_on_it(names, heading):
    programm = tuple(wunschpunkt(name, datum=date(2027, 4, 30)) for name in names)
    entwurf = draft(anfrage(programm=programm), katalog(programm=tuple(map(programmpunkt, names))))
    assert entwurf.text.tage[1].titel == heading
    assert blocking(entwurf) == []


def test_estimates_are_quarter_hours_and_the_groups_own_time_stays():
    text = words(draft(anfrage(verkehrsmittel="bus", abfahrt=time(7, 10))))
    assert set(re.findall(r"\d\d:(?!00|15|30|45)\d\d", text)) == {"07:10"}


def test_the_texter_and_the_checks_round_every_minute_alike_and_within_its_day():
    minutes = [time(hour, minute) for hour in (0, 11, 23) for minute in range(60)]
    assert list(map(rough, minutes)) == [tellings(at, estimated=True)[0] for at in minutes]
    assert (rough(time(11, 56)), rough(time(23, 59))) == (time(12), time(23, 45))


def test_free_days_on_end_each_have_their_own_heading():
    titles = [tag.titel for tag in draft().text.tage[1:3]]
    assert titles == ["Ein freier Freitag in Dresden", "Ein freier Samstag in Dresden"]


def test_a_day_trips_heading_names_its_town():
    request = anfrage(abreise=date(2027, 4, 29), programm=(wunschpunkt("Zoo"),))
    entwurf = draft(request, katalog(programm=(programmpunkt("Zoo"),)))
    assert entwurf.text.tage[0].titel == "Zoo in Dresden"
