"""The trip is the one that was asked for, and meets every must."""

from collections.abc import Iterator

from travel.checks.evidence import evidence
from travel.checks.finding import Rule
from travel.checks.party import Party, seasons
from travel.messages import Text, say
from travel.model.brief import Auftrag
from travel.model.draft import Auswahl, Befund
from travel.model.labels import VERKEHRSMITTEL, VERPFLEGUNG, named
from travel.model.request import Anforderung


def request(auftrag: Auftrag, auswahl: Auswahl) -> Iterator[Befund]:
    anfrage, rule = auftrag.anfrage, Rule("anfrage", "planer")
    start, ziel = anfrage.start_punkt or auftrag.start, anfrage.ziel_punkt or auftrag.ziel
    for what, stated, asked in (
        (say("Start"), auftrag.start.name, start.name),
        (say("Destination"), auftrag.ziel.name, ziel.name),
        (say("First day"), auftrag.anreise, anfrage.anreise),
        (say("Last day"), auftrag.abreise, anfrage.abreise),
        (say("People"), auftrag.personen, anfrage.personen),
    ):
        yield from rule.differs(what, stated, asked or stated)
    settled = auftrag.vorgaben.has_settled
    means, unterkunft = auswahl.transport.verkehrsmittel, auswahl.unterkunft
    if anfrage.verkehrsmittel and not settled(f"verkehrsmittel:{anfrage.verkehrsmittel}"):
        yield from Rule("verkehrsmittel", "transport").differs(
            say("Transport"),
            VERKEHRSMITTEL[means],
            VERKEHRSMITTEL[means if means in auftrag.verkehrsmittel else anfrage.verkehrsmittel],
        )
    if unterkunft and (board := anfrage.verpflegung) and not settled(f"verpflegung:{board}"):
        rows = seasons(auftrag, unterkunft.haus).values() if unterkunft.haus else [None]
        room_only = all(row and row.preis_ohne is not None for row in rows)
        if (board, unterkunft.verpflegung, room_only) != ("ohne", "fruehstueck", False):
            yield from Rule("verpflegung", "unterkunft", unterkunft.name).differs(
                say("Board"),
                VERPFLEGUNG[unterkunft.verpflegung],
                VERPFLEGUNG[board],
            )


def suppliers(auftrag: Auftrag, auswahl: Auswahl) -> Iterator[Befund]:
    vorgaben, house = auftrag.vorgaben, auswahl.unterkunft and auswahl.unterkunft.name
    for rule, name, excluded in (
        (Rule("vorgabe", "unterkunft"), house, vorgaben.ohne_haeuser),
        (Rule("vorgabe", "transport"), auswahl.transport.name, vorgaben.ohne_befoerderer),
    ):
        if name in excluded:
            yield rule.without(name).blocks(
                say("The planner has ruled out {name}.", name=str(name))
            )


def requirements(auftrag: Auftrag, auswahl: Auswahl) -> Iterator[Befund]:
    musts = {
        (m.kennung, m.verneint): m
        for m in (*_of_the_request(auftrag, auswahl), *auftrag.anforderungen)
        if m.muss
    }
    for must in musts.values():
        yield from _must(must, auftrag, auswahl)


def _of_the_request(auftrag: Auftrag, auswahl: Auswahl) -> Iterator[Anforderung]:
    """In case the brief has lost one."""
    anfrage = auftrag.anfrage
    yield from anfrage.anforderungen
    if anfrage.barrierefrei or anfrage.rollstuehle:
        needs = {"barrierefrei": auswahl.unterkunft, "hublift": anfrage.rollstuehle != 0}
        for wert in (wert for wert, needed in needs.items() if needed):
            yield Anforderung(thema="merkmal", wert=wert, muss=True, wortlaut=wert)


def _must(must: Anforderung, auftrag: Auftrag, auswahl: Auswahl) -> Iterator[Befund]:
    rule, name = _rule(must, auswahl), named(must)
    words = [word for word in auftrag.vorgaben.klaerungen if word.kennung == must.kennung]
    if words and words[-1].stand == "verzichtet":
        return
    reports = (a for a in auswahl.abgleich if a.anforderung.kennung == must.kennung)
    report = min(reports, key=lambda a: a.stand == "erfuellt", default=None)
    found = evidence(must, auftrag, auswahl)
    chosen = (None, auswahl.transport.name, auswahl.unterkunft and auswahl.unterkunft.name)
    if found and found.holds is False:
        yield rule.blocks(_unmet(name, found.figures))
    elif report and report.stand == "verfehlt":
        yield rule.blocks(_unmet(name, report.grund))
    elif (found and found.holds) or any(word.anbieter in chosen for word in words):
        return
    elif found or report is None or report.stand != "erfuellt":
        stated = report and report.stand == "offen" and report.grund
        yield Rule(rule.name, "planer", rule.anbieter, must.kennung).blocks(
            say(
                "The must “{name}” is not confirmed. {why} Confirm it or waive it.",
                name=name,
                why=stated or say("The data does not show it."),
            )
        )


def _unmet(name: Text, why: Text) -> Text:
    return say("The must “{name}” is not met ({why}).", name=name, why=why)


def _rule(must: Anforderung, auswahl: Auswahl) -> Rule:
    if must.thema == "verkehrsmittel" or must.wert == "hublift":
        return Rule("muss", "transport", auswahl.transport.name)
    if must.thema in ("programm", "sonstiges") or auswahl.unterkunft is None:
        return Rule("muss", "kalkulation")
    return Rule("muss", "unterkunft", auswahl.unterkunft.name)


def budget(auftrag: Auftrag, auswahl: Auswahl) -> Iterator[Befund]:
    anfrage, stated = auftrag.anfrage, auswahl.kalkulation
    limit, price = anfrage.budget_pro_person, stated.preis_pro_person
    basis = say("per person")
    if anfrage.budget_gruppe is not None:
        limit, price = anfrage.budget_gruppe, stated.gesamtpreis
        basis = say("for the group")
    elif Party(auftrag, auswahl, auftrag.personen_preis).all_in_singles:
        price += stated.ez_zuschlag
    if limit is not None and price > limit:
        yield (Rule.blocks if anfrage.budget_ist_grenze else Rule.informs)(
            Rule("budget", "kalkulation"),
            say(
                "The trip costs {price} {basis}, but the budget is {limit}.",
                price=price,
                basis=basis,
                limit=limit,
            ),
        )
