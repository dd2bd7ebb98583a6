"""Ordinary jobs, built in Chromium. Each sum is worked out here from the rate sheets' figures."""

from datetime import time
from decimal import Decimal
from math import ceil

from tests.jobs.by_hand import km
from tests.nordlicht.web.pages.editor import editor_for

MARKUP = Decimal("1.1785")
"""15 % after tax."""


def coach(days, day_rate, included, km_rate, *towns):
    """`day_rate` is with tolls."""
    return days * day_rate + max(0, km(*towns) - days * included) * Decimal(km_rate)


def priced(shared, payers, singles=0, supplement=0):
    each = ceil(shared * MARKUP / payers)
    return [each, payers * each + singles * ceil(supplement * MARKUP)]


async def test_a_class_trip(office, sign_in):
    request = ("Hannover", "Berlin", "2027-06-07", "2027-06-11", 29, "bahn")
    terms = {"verpflegung": "halbpension", "einzelzimmer": 2, "budget_pro_person": 420}
    editor = await editor_for(office, sign_in, *request, **terms)
    pupils = {"name-1": "Pupils", "personen-1": 27, "alter-1": 16}
    await editor.send("party", **pupils, **{"name-2": "Teachers", "personen-2": 2, "frei-2": 2})
    await editor.pick(1, "stadtf", tageszeit="nachmittag")
    for day, words in ((1, "bvg"), (2, "bundestag"), (3, "hohensch"), (3, "ddr"), (4, "sanssouci")):
        await editor.pick(day, words)
    await editor.send("ways", rueckfahrt="14:00")
    await editor.send("point", wortlaut="Drei Schüler essen vegetarisch")

    assert await editor.days() == [
        ["BVG Gruppenticket", "Stadtführung Berlin Mitte"],
        ["Bundestag mit Kuppel"],
        ["Gedenkstätte Hohenschönhausen", "DDR Museum"],
        ["Schloss Sanssouci"],
        [],
    ]
    shared = 4 * 27 * Decimal("42.50") + 2 * 29 * Decimal("32.90") + 190 + 29 * (16 + 4 + 8 + 10)
    assert await editor.prices() == priced(shared, 27, 2, 4 * 18)
    run = await editor.run()
    assert run.entwurf.kalkulation.einkauf == shared + 2 * 4 * 18
    assert run.entwurf.transport.rueckfahrt.ab.time() >= time(14)
    assert [one.wortlaut for one in run.punkte if one.stand == "offen"] == [
        "Drei Schüler essen vegetarisch"
    ]


async def test_a_ski_week_with_two_prices(office, sign_in):
    request = ("Lehrte", "Saalbach", "2027-03-07", "2027-03-13", 53, "bus")
    editor = await editor_for(office, sign_in, *request, verpflegung="vollpension", einzelzimmer=5)
    pupils = {"name-1": "Pupils", "personen-1": 48, "alter-1": 14}
    await editor.send("party", **pupils, **{"name-2": "Teachers", "personen-2": 5})
    await editor.pick(2, "5 tage jugend", klasse="schueler")
    await editor.pick(2, "erwachsene", klasse="lehrkraefte")
    await editor.pick(2, "helm", klasse="schueler", personen=30)

    assert (await editor.days())[1] == [
        "Skipass 5 Tage Jugend",
        "Skipass 5 Tage Erwachsene",
        "Skiverleih 5 Tage mit Helm",
    ]
    sums = (await editor.run()).entwurf.kalkulation
    # The coach stays, its driver has a single, and the house gives four beds free.
    way = ("Hannover", "Lehrte", "Saalbach", "Lehrte", "Hannover")
    shared = coach(7, 840 + 45, 200, "1.90", *way) + 6 * (49 + 10 + 15) - 4 * 6 * 66
    pupils, teachers = 48 * (6 * 60 + 185) + 30 * 55, 5 * (6 * Decimal("68.55") + 340)
    assert sums.einkauf == shared + pupils + teachers + 5 * 6 * 15
    each = [
        ceil((own / n + shared / 53) * MARKUP) for own, n in ((Decimal(pupils), 48), (teachers, 5))
    ]
    assert [one.preis for one in sums.preise] == each
    assert await editor.prices() == [each[0], 48 * each[0] + 5 * each[1] + 5 * ceil(90 * MARKUP)]


async def test_seniors_with_two_excursions_and_their_reply(office, sign_in):
    request = ("Hameln", "Cochem", "2027-09-13", "2027-09-17", 38, "bus")
    editor = await editor_for(office, sign_in, *request, verpflegung="halbpension", einzelzimmer=12)
    for day, words in ((2, "trier"), (3, "schiff"), (4, "seilbahn")):
        await editor.pick(day, words)
    await editor.pick(3, "wein", tageszeit="abend")
    await editor.send("ways", abfahrt="09:00")

    def shared(heads, on_wednesday, *pick_up):
        there = ("Hannover", "Hameln", *pick_up, "Cochem")
        way = (*there, "Trier", "Cochem", "Koblenz", *there[::-1])
        beds = 4 * ((heads - 1) * 79 + heads * 2) + 4 * (79 + 16)
        return (
            beds
            + coach(5, 760 + 45, 200, "1.75", *way)
            + 2 * 150
            + heads * (Decimal("31.50") + Decimal(on_wednesday))
        )

    boat = "Moselschifffahrt nach Beilstein"
    assert await editor.days() == [
        [],
        ["Stadtführung Trier"],
        [boat, "Weinprobe im Weingut Hammes"],
        ["Seilbahn Koblenz"],
        [],
    ]
    assert await editor.prices() == priced(shared(38, "16.50"), 38, 12, 4 * 16)

    await editor.page.locator("#item-4-line").press("Delete")
    await editor.settled()
    await editor.pick(3, "burg coch")
    await editor.send("party", **{"personen-1": 34, "einzelzimmer": 14})
    await editor.send("ways", zustiege="Bad Pyrmont")
    first_day = editor.page.locator(".value[data-fields=anreise]")
    await first_day.locator("summary").press("Enter")
    await first_day.get_by_label("First day").fill("2027-09-20")
    async with editor.page.expect_navigation():
        await first_day.get_by_role("button", name="Save").press("Enter")

    assert await editor.prices() == priced(shared(34, "8.50", "Bad Pyrmont"), 34, 14, 4 * 16)
    draft = (await editor.run()).entwurf
    assert [(one.name, one.datum.day) for one in draft.programm] == [
        ("Stadtführung Trier", 21),
        (boat, 22),
        ("Reichsburg Cochem", 22),
        ("Seilbahn Koblenz", 23),
    ]
    assert (draft.transport.hinfahrt.von, str(draft.transport.hinfahrt.ab)) == (
        "Hameln",
        "2027-09-20 09:00:00",
    )


async def test_a_day_trip(office, sign_in):
    editor = await editor_for(
        office, sign_in, "Springe", "Hamburg", "2027-05-19", "2027-05-19", 46, "bus"
    )
    await editor.send("ways", abfahrt="07:00", rueckfahrt="18:00", zustiege="Hannover")
    await editor.pick(1, "wunderland", tageszeit="nachmittag")
    await editor.pick(1, "hafen", tageszeit="vormittag")

    assert await editor.days() == [["Hafenrundfahrt", "Miniatur Wunderland"]]
    there = ("Springe", "Hannover", "Hamburg")
    cheaper = min(
        coach(1, 760 + 45, 200, "1.75", "Hannover", *there, *there[-2::-1], "Hannover"),
        coach(1, 820 + 40, 250, "1.80", "Hameln", *there, *there[-2::-1], "Hameln"),
    )
    draft = (await editor.run()).entwurf
    assert (draft.transport.hinfahrt.ab.hour, draft.transport.rueckfahrt.ab.hour) == (7, 18)
    assert await editor.prices() == priced(cheaper + 46 * (22 + 20), 46)


async def test_a_round_trip(office, sign_in):
    request = ("Celle", "Weimar", "2027-10-11", "2027-10-17", 45, "bus")
    editor = await editor_for(office, sign_in, *request, einzelzimmer=9)
    for town in ("Leipzig", "Dresden"):
        await editor.send("add-stop", ort=town, naechte=2)
    await editor.send("party", **{"frei-1": 1})
    for day, words in ((2, "stadt"), (4, "stadt"), (6, "stadt"), (6, "oper")):
        await editor.pick(day, words)

    assert await editor.days() == [
        *([], ["Stadtführung Weimar"], [], ["Stadtführung Leipzig"], []),
        *(["Altstadtrundgang Dresden", "Führung Semperoper"], []),
    ]
    beds = 2 * (43 * (54 + 56 + 59) + 45 * Decimal("8.30")) + 2 * (100 + 106 + 107)
    way = ("Hannover", "Celle", "Weimar", "Leipzig", "Dresden", "Celle", "Hannover")
    shared = beds + coach(7, 760 + 45, 200, "1.75", *way) + 2 * (140 + 150 + 150) + 45 * 14
    assert await editor.prices() == priced(shared, 44, 9, 2 * (24 + 27 + 26))
    assert [stay.naechte for stay in (await editor.run()).entwurf.aufenthalte] == [2, 2, 2]


async def test_an_off_site_with_everyone_in_a_single(office, sign_in):
    request = ("Hannover", "Goslar", "2027-04-15", "2027-04-16", 18, "bus")
    editor = await editor_for(office, sign_in, *request, einzelzimmer=18)
    await editor.send("ways", abfahrt="07:30", rueckfahrt="17:00")
    for day, words in ((1, "pauschale"), (2, "pauschale"), (1, "rallye")):
        await editor.pick(day, words)
    await editor.pick(1, "Abendessen", uhrzeit="19:30", preis="42,50")

    assert await editor.days() == [
        ["Tagungspauschale ganztags", "GPS-Teamrallye", "Abendessen"],
        ["Tagungspauschale ganztags"],
    ]
    shared = 18 * (Decimal("76.30") + 2 * 59 + 39 + Decimal("42.50")) + 2 * (620 + 35)
    each = priced(shared, 18)[0] + ceil(32 * MARKUP)
    assert await editor.prices() == [each, 18 * each]


async def test_a_flight_with_transfers_from_quotes(office, sign_in):
    request = ("Hannover", "Rom", "2027-10-18", "2027-10-23", 28, "flug")
    editor = await editor_for(office, sign_in, *request, verpflegung="halbpension", einzelzimmer=6)
    await editor.pick(2, "vatikan")  # while there is no offer
    times = {"hin_ab": "09:10", "hin_an": "11:20", "rueck_ab": "17:05", "rueck_an": "19:15"}
    until = {"option_bis": "2027-02-01"}
    await editor.send(
        "quote-transport", anbieter="Nordflug", preis=219, **times, **until, gepaeck="20 kg"
    )
    await editor.send("quote-transfer", anbieter="Roma Bus", je="gruppe", **until, preis=1200)
    await editor.send("quote-2", preis=720)
    await editor.pick(4, "kolosseum")

    assert await editor.days() == [
        [],
        ["Vatikanische Museen mit Führung"],
        [],
        ["Kolosseum und Forum"],
        [],
        [],
    ]
    shared = 5 * (27 * 92 + 28 * 6) + 28 * (219 + 45 + 32) + 720
    assert await editor.prices() == priced(shared, 28, 6, 5 * 38)
    assert "09:10" in await editor.page.locator("#day-1").inner_text()


async def test_three_destinations_and_a_second_date(office, sign_in):
    request = ("Hannover", "Prag", "2027-09-03", "2027-09-05", 24, "bus")
    editor = await editor_for(office, sign_in, *request, einzelzimmer=4)
    await editor.pick(2, "stadt")
    shown = [await editor.prices()]
    for town in ("Dresden", "Hamburg"):
        await editor.send("add-variant", ziel=town)
        await editor.pick(2, "stadt")
        shown.append(await editor.prices())
    await editor.send("add-variant", anreise="2027-09-17")
    shown.append(await editor.prices())

    def trip(town, bed, tax, half_board, single, tour):
        there_and_back = ("Hannover", town, "Hannover")
        staying = coach(3, 655, 200, "1.45", *there_and_back) + 2 * (bed + half_board + single)
        twice = coach(2, 655, 200, "1.45", *there_and_back, town, "Hannover")
        return priced(
            2 * (23 * bed + 24 * Decimal(tax)) + min(staying, twice) + tour, 24, 4, 2 * single
        )

    prag = trip("Prag", 46, "2", 15, 24, 130)
    assert shown == [
        prag,
        trip("Dresden", 59, "3.5", 22, 26, 150),
        trip("Hamburg", 69, "2", 26, 35, 180),
        prag,
    ]
    assert [
        [(one.name, one.datum.day) for one in v.programm] for v in (await editor.run()).varianten
    ] == [
        [("Altstadtrundgang Dresden", 4)],
        [("Stadtführung Hamburg", 4)],
        [("Stadtführung Prag", 18)],
    ]
