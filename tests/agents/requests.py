"""A request, and rates that serve it."""

import json

from nordlicht.testing import sandbox

MAIL = """Guten Tag,

wir möchten vom 29. April bis 2. Mai 2027 von Kassel nach Dresden fahren.
Wir sind 42 Personen und kommen mit dem Reisebus. Bitte mit Halbpension.
{more}

Mit freundlichen Grüßen
Petra Lindner
Rosenweg 3, Baunatal
"""
HOUSES = """name;ort;von;bis;betten;preis;aufpreis_hp;ez_zuschlag;einzelzimmer;merkmale
{cheap};Dresden;01.01.;31.12.;90;40,00;15,00;15,00;12;WLAN
Haus Weinberg;Dresden;01.01.;31.12.;90;50,00;15,00;15,00;12;WLAN, {feature}
Haus Trave;Lübeck;01.01.;31.12.;90;45,00;15,00;15,00;12;Garten
"""
COACHES = """name;standort;sitze;tagessatz;km_inklusive;km_preis;zweiter_fahrer
Fuldaschwalbe;Kassel;49;620,00;200;1,55;240,00
"""


def tour(**fields):
    """Two nights in Dresden and one in Lübeck, as a structured request."""
    trip = {"start_ort": "Kassel", "anreise": "2027-04-29", "abreise": "2027-05-02", "personen": 42}
    stays = [{"ort": "Dresden", "naechte": 2}, {"ort": "Lübeck", "naechte": 1}]
    return json.dumps({**trip, "stationen": stays, "verkehrsmittel": "bus", **fields})


def mail(more=""):
    return MAIL.format(more=more)


async def with_rates(app, cheap="Haus Elbblick", feature="Sternwarte"):
    sheets = {"haeuser.csv": HOUSES.format(cheap=cheap, feature=feature), "busse.csv": COACHES}
    await app.catalog.import_files([(name, text.encode()) for name, text in sheets.items()])
    return app


async def planned(model=None, request=None, **rates):
    async with sandbox(model) as app:
        await with_rates(app, **rates)
        return await app.desk("tsv", "anna").plan(request or mail())


def notices(run):
    return " ".join(hinweis.en for hinweis in run.hinweise)


async def done_by(desk, run, rolle):
    events = await desk.history(run.lauf)
    return [e.wer for e in events if e.was == "erledigt" and e.details["rolle"] == rolle]
