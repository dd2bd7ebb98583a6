"""Every must is met, in each house and on the way, or the planner has settled it."""

from collections.abc import Iterator

from travel.briefing.charged_points import charged_in
from travel.checks.finding import Rule
from travel.checks.party import housed
from travel.checks.planners_word import is_waived
from travel.checks.trip.evidence import evidence
from travel.messages import Text, say
from travel.model.brief import Auftrag
from travel.model.directives import Klaerung
from travel.model.draft import Auswahl, Befund
from travel.model.labels import named
from travel.model.request import Anforderung
from travel.model.trip import Aufenthalt

_UNSHOWN = say("The data does not show it.")


def requirements(auftrag: Auftrag, auswahl: Auswahl) -> Iterator[Befund]:
    musts = {
        (m.kennung, m.verneint): m
        for m in (*_of_the_request(auftrag, auswahl), *auftrag.anforderungen)
        if m.muss and not is_waived(auftrag, m.kennung)
    }
    for must in musts.values():
        for rule, stay in _concerned(must, auftrag, auswahl):
            yield from _must(must, rule, auftrag, auswahl, stay)


def _of_the_request(auftrag: Auftrag, auswahl: Auswahl) -> Iterator[Anforderung]:
    """In case the brief has lost one. The planner may have taken the carriage out."""
    anfrage, is_carried = auftrag.anfrage, auftrag.verkehrsmittel != ("eigen",)
    yield from (m for m in anfrage.anforderungen if is_carried or m.thema != "verkehrsmittel")
    if anfrage.barrierefrei or anfrage.rollstuehle:
        needs = {"barrierefrei": any(housed(auswahl)), "hublift": anfrage.rollstuehle != 0}
        for wert in (wert for wert, needed in needs.items() if needed):
            yield Anforderung(thema="merkmal", wert=wert, muss=True, wortlaut=wert)


def _concerned(
    must: Anforderung, auftrag: Auftrag, auswahl: Auswahl
) -> list[tuple[Rule, Aufenthalt | None]]:
    if must.thema == "verkehrsmittel" or must.wert == "hublift":
        return [(Rule("muss", "transport", auswahl.transport.name), None)]
    if must.thema in ("programm", "sonstiges") or not any(housed(auswahl)):
        return [(Rule("muss", "kalkulation"), None)]
    own_board = {stay.anreise for stay in auftrag.quartiere if stay.verpflegung}
    return [
        (Rule("muss", "unterkunft", house.name), stay)
        for stay, house in housed(auswahl)
        if not (must.thema == "verpflegung" and stay.anreise in own_board)
    ]


def _must(
    must: Anforderung, rule: Rule, auftrag: Auftrag, auswahl: Auswahl, stay: Aufenthalt | None
) -> Iterator[Befund]:
    name, its = named(must), stay.unterkunft.abgleich if stay and stay.unterkunft else ()
    own, all_ = (
        [
            a
            for a in of
            if (a.anforderung.kennung, a.anforderung.verneint) == (must.kennung, must.verneint)
        ]
        for of in (its, auswahl.abgleich)
    )
    report = min(own or all_, key=lambda a: a.stand == "erfuellt", default=None)
    found = evidence(must, auftrag, auswahl, stay)
    houses = [rule.anbieter] if stay else [house.name for _, house in housed(auswahl)]
    suppliers = {None, auswahl.transport.name, *houses}
    words = (word for word in auftrag.vorgaben.klaerungen if word.anbieter in suppliers)
    if found and found.holds is False:
        yield rule.blocks(_unmet(name, found.figures))
    elif report and report.stand == "verfehlt":
        yield rule.blocks(_unmet(name, report.grund))
    elif (found and found.holds) or any(_confirms(word, must, auftrag) for word in words):
        return
    elif must.frage or found or report is None or report.stand != "erfuellt":
        if stay and auswahl.aufenthalte[1:]:
            name = say("{what} at {name}", what=name, name=rule.anbieter or "")
        stated = report.grund if report and report.stand == "offen" else None
        rule = Rule(rule.name, "planer", rule.anbieter, must.kennung)
        yield rule.blocks(_unsettled(must, name, stated, auswahl))


def _unsettled(must: Anforderung, name: Text, why: Text | None, auswahl: Auswahl) -> Text:
    if must.frage:
        return say("The question “{name}” is open. Answer it or waive it.", name=name)
    if must.wert is None and must.gesucht and not (must.verneint or charged_in(auswahl, must)):
        return say(
            "The must “{name}” is not planned. Take an item, give its cost, or waive it.", name=name
        )
    return say(
        "The must “{name}” is not confirmed. {why} Confirm it or waive it.",
        name=name,
        why=why or say("The data does not show it."),
    )


def _confirms(word: Klaerung, must: Anforderung, auftrag: Auftrag) -> bool:
    """A programme item needs its price, and a further stop its stay."""
    is_unpriced = must.thema == "programm" and not must.verneint and word.preis is None
    is_a_stop = must.wortlaut in auftrag.anfrage.weitere_ziele
    return (
        word.kennung == must.kennung
        and word.stand == "bestaetigt"
        and not (is_unpriced or is_a_stop)
    )


def _unmet(name: Text, why: Text) -> Text:
    return say("The must “{name}” is not met ({why}).", name=name, why=why)
