from tests.travel.costing.sound import draft
from tests.travel.trips import anfrage, bus, haus, katalog

COACHES = (
    bus("Midi", sitze=20, tagessatz=300, hublift=True, rollstuhlplaetze=1),
    bus("Groß", sitze=50, tagessatz=550, hublift=False),
)


async def by_coach(**fields):
    rates = katalog(busse=COACHES, haeuser=(haus(betten=300),))
    return await draft(anfrage(verkehrsmittel="bus", **fields), rates)


def tiers(planned):
    sizes = [coach.sitze for coach in planned.transport.flotte]
    return {(t.von, t.bis): [sizes[row] for row in t.busse] for t in planned.kalkulation.staffeln}


async def test_coaches_of_mixed_sizes_are_taken_where_that_is_cheaper():
    planned = await by_coach(personen=65)
    assert [coach.sitze for coach in planned.transport.busse] == [50, 20]


async def test_each_tier_takes_only_the_coaches_that_it_needs_within_a_range_too():
    planned = await by_coach(personen_min=47, personen=53)
    assert planned.transport.fahrzeuge == 1
    assert list(tiers(planned).items())[2:5] == [
        ((47, 50), [50]),
        ((51, 51), [50, 20]),
        ((52, 56), [50, 20]),
    ]
    assert any("seat 50" in note.en for note in planned.annahmen)


async def test_one_coach_with_a_lift_serves_the_whole_fleet():
    rates = katalog(busse=COACHES, haeuser=(haus(betten=300, barrierefreie_zimmer=1),))
    planned = await draft(anfrage(verkehrsmittel="bus", personen=70, rollstuehle=1), rates)
    assert [coach.name for coach in planned.transport.busse] == ["Groß", "Midi"]
    assert all(20 in sizes for sizes in tiers(planned).values())
