from tests.travel.costing.sound import draft, excluded, lines
from tests.travel.trips import anfrage, haus, katalog, programmpunkt, wunschpunkt
from travel.model.directives import Vorgaben
from travel.model.party import Klasse

PASSES = katalog(
    haeuser=(haus(preis_kind=40, kind_bis_alter=15),),
    programm=(
        programmpunkt("Pass Jugend", preis=100, je="person"),
        programmpunkt("Pass Erwachsene", preis=200, je="person"),
    ),
)
SCHOOL = (
    Klasse(name="schueler", personen=38, alter=14),
    Klasse(name="lehrkraefte", personen=4, begleitung=True),
)
BOTH = (wunschpunkt("Pass Jugend", personen=38), wunschpunkt("Pass Erwachsene", personen=4))


def prices(sums):
    return [(one.klasse, one.personen, one.preis) for one in sums.preise]


async def test_each_class_pays_its_own_bed_and_pass():
    planned = await draft(anfrage(klassen=SCHOOL, programm=BOTH), PASSES)
    # (3 × 57 + 100) × 1.1785 and (3 × 65 + 200) × 1.1785
    assert prices(planned.kalkulation) == [("schueler", 38, 320), ("lehrkraefte", 4, 466)]
    assert planned.kalkulation.preis_pro_person == 320
    assert planned.kalkulation.gesamtpreis == 38 * 320 + 4 * 466 + 4 * 54


async def test_free_places_go_to_the_escorts_and_all_payers_share_their_cost():
    planned = await draft(anfrage(klassen=SCHOOL, programm=BOTH, freiplaetze=2), PASSES)
    # Each bears 2 × 395 / 40 more.
    assert prices(planned.kalkulation) == [("schueler", 38, 343), ("lehrkraefte", 2, 489)]


async def test_the_planners_free_places_replace_the_requests():
    planned = await draft(anfrage(freiplaetze=2), vorgaben=Vorgaben(freiplaetze=0))
    assert planned.kalkulation.zahlende == 42


async def test_a_larger_tier_buys_more_passes_for_the_pupils():
    planned = await draft(anfrage(klassen=SCHOOL, programm=BOTH), PASSES)
    assert {tier.preis_pro_person for tier in planned.kalkulation.staffeln} == {320}


async def test_children_who_cost_the_same_share_one_price():
    planned = await draft(anfrage(kinder=38, kinder_alter=14, gruppenart="schule"))
    assert prices(planned.kalkulation) == [("teilnehmende", 42, 236)]


async def test_under_a_target_price_the_other_class_keeps_its_ratio():
    planned = await draft(anfrage(klassen=SCHOOL, programm=BOTH), PASSES, Vorgaben(zielpreis=299))
    assert [one.preis for one in planned.kalkulation.preise] == [299, 436]  # 299 × 395 / 271


async def test_if_everyone_has_a_single_the_headline_price_includes_it():
    sums = (
        await draft(anfrage(personen=18, einzelzimmer=18), katalog(haeuser=(haus(),)))
    ).kalkulation
    assert (sums.preis_pro_person, sums.ez_zuschlag) == (230 + 54, 0)
    assert sums.gesamtpreis == 18 * 284


async def test_an_optional_extra_has_a_price_of_its_own_outside_the_total():
    extra = wunschpunkt("Stadtführung", optional=True, personen=10)
    planned = await draft(anfrage(programm=(extra,)))
    assert planned.kalkulation.gesamtpreis == 10128
    assert [(one.personen, one.preis) for one in planned.kalkulation.extras] == [(10, 18)]
    assert "programm:Stadtführung" not in lines(planned)
    assert excluded(planned) == ["Travel there and back"]
