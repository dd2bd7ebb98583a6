"""What the customer must be told before booking (Art. 250 § 3 EGBGB)."""

import re
from collections.abc import Iterator
from datetime import timedelta
from itertools import pairwise

from travel.checks.evidence import stars
from travel.checks.finding import Rule
from travel.messages import Text, day, euros, percent, say, say_as, spelled
from travel.model.brief import Auftrag
from travel.model.draft import Angebotstext, Auswahl, Befund
from travel.model.labels import VERKEHRSMITTEL, VERPFLEGUNG

_RULE = Rule("pflichtangaben", "texter")
_TOPICS = {
    "reise": say("places, dates and nights"),
    "transport": say("transport"),
    "unterkunft": say("lodging"),
    "verpflegung": say("meals"),
    "programm": say("included visits"),
    "gruppengroesse": say("group size"),
    "mobilitaet": say("reduced mobility"),
    "veranstalter": say("the operator"),
    "preis": say("the price"),
    "zahlung": say("deposit and balance"),
    "mindestgruppe": say("the minimum group"),
    "einreise": say("passport, visa and health"),
    "ruecktritt": say("the right to cancel"),
    "versicherung": say("insurance"),
    "verfuegbarkeit": say("availability"),
    "muster": say("the sample's invented suppliers"),
}
_RESERVE = say("subject to availability")

Due = dict[str, list[str | int | Text]]
"""For each section that is due, what it must state."""


def information(auftrag: Auftrag, auswahl: Auswahl, text: Angebotstext) -> Iterator[Befund]:
    sections = {part.id: part.text for part in text.bedingungen}
    for name, facts in (_trip(auftrag, auswahl) | _terms(auftrag, auswahl)).items():
        words = sections.get(name, "")
        spelt = [fact(auftrag.sprache) if isinstance(fact, Text) else str(fact) for fact in facts]
        if not words.strip():
            yield _RULE.blocks(
                say(
                    "Information that is due before booking is missing: {topic}.",
                    topic=_TOPICS[name],
                )
            )
        elif absent := [fact for fact in spelt if not _states(words, fact)]:
            yield _RULE.blocks(
                say(
                    "The section on {topic} does not state: {absent}.",
                    topic=_TOPICS[name],
                    absent="; ".join(absent),
                )
            )


def completeness(auftrag: Auftrag, auswahl: Auswahl, text: Angebotstext) -> Iterator[Befund]:
    days = [auftrag.anreise + timedelta(days=n) for n in range(auftrag.naechte + 1)]
    if [tag.datum for tag in text.tage] != days:
        yield _RULE.blocks(
            say(
                "The itinerary does not give each day from {first} to {last} once.",
                first=auftrag.anreise,
                last=auftrag.abreise,
            )
        )
    included = "\n".join(text.leistungen)
    priced = any(posten.id.startswith("unterkunft:") for posten in auswahl.kalkulation.posten)
    house = auswahl.unterkunft if priced else None
    for name in (part.name for part in (house, *auswahl.programm) if part):
        if name not in included:
            yield _RULE.blocks(say("The services do not list {name}.", name=name))
    shown = {*text.nicht_enthalten, *text.annahmen}
    for note in (*auswahl.nicht_enthalten, *auswahl.annahmen):
        if note(auftrag.sprache) not in shown:
            yield _RULE.blocks(
                say("The text lacks an exclusion or an assumption: {note}", note=note)
            )


def _states(words: str, fact: str) -> bool:
    """ "3" is not stated by "13" or "3.50"."""
    pieces = words.casefold().split(fact.strip().casefold() or " ")
    return any(
        not (fact[:1].isdigit() and re.search(r"\d[.,]?$", before[-2:]))
        and not (fact[-1:].isdigit() and re.match(r"[.,]?\d", after))
        for before, after in pairwise(pieces)
    )


def _trip(auftrag: Auftrag, auswahl: Auswahl) -> Due:
    transport, unterkunft = auswahl.transport, auswahl.unterkunft
    due: Due = {
        "reise": [spelled(auftrag.start), spelled(auftrag.ziel)],
        "transport": [VERKEHRSMITTEL[transport.verkehrsmittel]],
        "verpflegung": [],
        "programm": [punkt.name for punkt in auswahl.programm],
        "gruppengroesse": [auftrag.personen_preis, auftrag.personen],
        "mobilitaet": [say("mobility")],
    }
    due["reise"] += [day(auftrag.anreise), day(auftrag.abreise)]
    for fahrt in filter(None, (transport.hinfahrt, transport.rueckfahrt)):
        if transport.verkehrsmittel != "eigen":
            due["transport"] += [fahrt.von, fahrt.nach, f"{fahrt.ab:%H:%M}", f"{fahrt.an:%H:%M}"]
            due["transport"] += [say("provisional")] * fahrt.vorlaeufig
    if unterkunft:
        due["reise"].append(auftrag.naechte)
        due["unterkunft"] = [unterkunft.name]
        if unterkunft.haus:
            due["unterkunft"].append(spelled(unterkunft.haus.ort))
        if (category := stars(unterkunft)) and str(category) in (unterkunft.kategorie or ""):
            due["unterkunft"].append(category)
        if unterkunft.verpflegung != "ohne":
            due["verpflegung"].append(VERPFLEGUNG[unterkunft.verpflegung])
    return due


def _terms(auftrag: Auftrag, auswahl: Auswahl) -> Due:
    firm, price, terms = auftrag.veranstalter, auswahl.kalkulation, auswahl.konditionen
    due: Due = {
        "veranstalter": [*filter(None, (firm.name, firm.anschrift, firm.telefon, firm.email))],
        "preis": [euros(price.gesamtpreis), euros(price.preis_pro_person)],
        "zahlung": [],
        "mindestgruppe": [terms.mindestgruppe, day(terms.absage_bis)],
        "einreise": [say("visa"), say("health")],
        "ruecktritt": [percent(step.prozent) for step in terms.storno],
        "versicherung": [say_as("part of a word", "insurance")],
        "verfuegbarkeit": [_RESERVE],
    }
    if price.ez_zuschlag:
        due["preis"].append(euros(price.ez_zuschlag))
    if terms.restzahlung_am > auftrag.heute and terms.anzahlung_prozent < 100:
        due["zahlung"].append(day(terms.restzahlung_am))
        due["zahlung"] += [euros(terms.anzahlung)] if terms.anzahlung else []
    if auswahl.muster:
        due["muster"] = []
    return due
