"""Payment, withdrawal, validity, and whether the trip is a package."""

from collections.abc import Iterator
from datetime import date, timedelta
from decimal import ROUND_DOWN, Decimal

from travel.checks.finding import Rule
from travel.checks.party import housed
from travel.checks.trip.quotes import uses
from travel.messages import percent, say
from travel.model.brief import Auftrag
from travel.model.draft import Auswahl, Befund
from travel.model.law import DAY_TRIP, PAYMENT, WITHDRAWAL
from travel.model.tour_operator import Veranstalter

_DAY = timedelta(days=1)
_SIGNIFICANT = Decimal("0.25")
"""From this share of the value, other services count as a kind of their own (§ 651a BGB)."""
_VALIDITY = Rule("gueltigkeit", "kalkulation")


def payment(auftrag: Auftrag, auswahl: Auswahl) -> Iterator[Befund]:
    terms, vorgaben, firm = auswahl.konditionen, auftrag.vorgaben, auftrag.veranstalter
    share = firm.anzahlung if vorgaben.anzahlung is None else vorgaben.anzahlung
    days = firm.restzahlung_tage if vorgaben.restzahlung_tage is None else vorgaben.restzahlung_tage
    deposit = (auswahl.kalkulation.gesamtpreis * share / 100).quantize(Decimal("0.01"), ROUND_DOWN)
    balance = max(auftrag.anreise - days * _DAY, auftrag.heute)
    rule, what = Rule("anzahlung", "kalkulation"), say("Deposit")
    yield from rule.differs(what, percent(terms.anzahlung_prozent), percent(share))
    yield from rule.differs(what, terms.anzahlung, deposit)
    rule, what = Rule("restzahlung", "kalkulation"), say("Balance")
    yield from rule.differs(what, terms.restzahlung_am, balance)
    if is_package(auftrag, auswahl):
        early = _early_payments(share, (auftrag.anreise - balance).days)
        yield from (befund for befund in early if not vorgaben.has_settled(befund.kennung))


def _early_payments(share: Decimal, days: int) -> Iterator[Befund]:
    """The court allows more where the operator must pay in advance, which a planner knows."""
    if share > PAYMENT.most_deposit_percent:
        yield Rule("anzahlung", "planer", kennung=f"anzahlung:{share.normalize():f}").blocks(
            say(
                "The deposit is {share}. More than {most} needs an objective reason ({law}).",
                share=percent(share),
                most=percent(PAYMENT.most_deposit_percent),
                law=PAYMENT.source,
            )
        )
    if days > PAYMENT.earliest_balance_days:
        yield Rule("restzahlung", "planer", kennung="restzahlung:frueh").blocks(
            say(
                "The balance is due {days} days before the trip. More than {most} need an "
                "objective reason ({law}).",
                days=days,
                most=PAYMENT.earliest_balance_days,
                law=PAYMENT.source,
            )
        )


def withdrawal(auftrag: Auftrag, auswahl: Auswahl) -> Iterator[Befund]:
    terms, rule = auswahl.konditionen, Rule("mindestgruppe", "kalkulation")
    notice = WITHDRAWAL.notice_days(auftrag.naechte + 1)
    if terms.absage_bis > auftrag.anreise - notice * _DAY:
        yield Rule("absagefrist", "kalkulation").blocks(
            say(
                "The deadline to withdraw is {day}; it must be {notice} days before {start} "
                "({law}).",
                day=terms.absage_bis,
                notice=notice,
                start=auftrag.anreise,
                law=WITHDRAWAL.source,
            )
        )
    what = say("Minimum group")
    yield from rule.differs(what, terms.mindestgruppe, auftrag.personen_preis)
    if set(terms.storno) != set(auftrag.veranstalter.storno):
        yield Rule("storno", "kalkulation").blocks(
            say("The cancellation scale is not the operator's.")
        )
    yield from lapsed_withdrawal(auswahl, auftrag.heute)


def lapsed_withdrawal(auswahl: Auswahl, heute: date) -> Iterator[Befund]:
    if auswahl.konditionen.absage_bis < heute:
        yield Rule("absagefrist", "planer").informs(
            say(
                "Since {day} the trip can no longer be called off for too few travellers.",
                day=auswahl.konditionen.absage_bis,
            )
        )


def last_valid_day(auftrag: Auftrag, auswahl: Auswahl, heute: date) -> date:
    options = [use.quote.option_bis for use in uses(auswahl)]
    return max(heute, min([auftrag.anreise - _DAY, *options]))


def validity(auftrag: Auftrag, auswahl: Auswahl) -> Iterator[Befund]:
    usual = auftrag.heute + auftrag.veranstalter.gueltig_tage * _DAY
    wanted = max(usual, auftrag.anfrage.gueltig_bis or usual)
    due = min(wanted, last_valid_day(auftrag, auswahl, auftrag.heute))
    what = say("The offer's expiry")
    yield from _VALIDITY.differs(what, auswahl.konditionen.gueltig_bis, due)
    yield from shorter_than_asked(auftrag, auswahl, auftrag.heute)


def shorter_than_asked(auftrag: Auftrag, auswahl: Auswahl, heute: date) -> Iterator[Befund]:
    asked, last = auftrag.anfrage.gueltig_bis, last_valid_day(auftrag, auswahl, heute)
    if asked and last < asked:
        yield Rule("gueltigkeit", "planer").informs(
            say(
                "The offer is to hold until {asked}. Options and departure allow only {last}.",
                asked=asked,
                last=last,
            )
        )


def is_package(auftrag: Auftrag, auswahl: Auswahl) -> bool:
    out, back = auswahl.transport.hinfahrt, auswahl.transport.rueckfahrt
    short = not auftrag.naechte and not (out and back and back.an - out.ab >= _DAY)
    stated = auswahl.kalkulation
    dearest = max([stated.preis_pro_person, *(one.preis for one in stated.preise)])
    if short and dearest <= DAY_TRIP.most_price:
        return False
    kinds = any(housed(auswahl)) + (auswahl.transport.verkehrsmittel != "eigen")
    further = (p for p in stated.posten if p.art in ("programm", "zusatz") and p.id != "puffer")
    value = sum(posten.betrag for posten in further if posten.betrag > 0)
    return kinds + (0 < value >= stated.einkauf * _SIGNIFICANT) > 1


def package(auftrag: Auftrag, auswahl: Auswahl) -> Iterator[Befund]:
    what = say("Package ({source})", source=DAY_TRIP.source)
    stated, due = auswahl.konditionen.pauschalreise, is_package(auftrag, auswahl)
    yield from Rule("pauschalreise", "kalkulation").differs(what, stated, due)
    if due and auftrag.veranstalter.formblatt is None:
        yield Rule("formblatt", "planer").informs(
            say("The standard form of Anlage 11 is missing. Name its PDF in the settings.")
        )


def letterhead(auftrag: Auftrag, auswahl: Auswahl) -> Iterator[Befund]:
    """Real rates must not go out under the sample operator's name, or with no telephone."""
    firm, sample = auftrag.veranstalter, Veranstalter()
    fields = ("name", "anschrift", "telefon", "email")
    unset = [f for f in fields if getattr(firm, f) == getattr(sample, f)]
    if unset and not auswahl.muster:
        yield Rule("veranstalter", "planer").informs(
            say(
                "The offer still names the sample operator. In settings.toml, under "
                "[operator], set: {fields}.",
                fields=", ".join(unset),
            )
        )
