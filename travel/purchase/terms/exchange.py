"""From a supplier's figure to gross euros."""

from datetime import date
from decimal import Decimal
from typing import NamedTuple, Self

from travel.catalog.rates import Preiszeile, Regel
from travel.catalog.rule_words import is_tax
from travel.messages import Text, figure, joined, percent, say
from travel.model.brief import Auftrag
from travel.model.tour_operator import Veranstalter

_ONE = Decimal(1)


class Exchange(NamedTuple):
    veranstalter: Veranstalter
    heute: date

    @classmethod
    def of(cls, auftrag: Auftrag) -> Self:
        return cls(auftrag.veranstalter, auftrag.heute)

    def rate(self, currency: str) -> Decimal:
        if currency == "EUR":
            return _ONE
        if kurs := self.veranstalter.kurs(currency, self.heute):
            return kurs.euro
        raise LookupError("the search admits no currency that has no rate")

    def factor(self, row: Preiszeile, regel: Regel | None = None) -> Decimal:
        currency, vat = _money_of(row, regel)
        return self.rate(currency) * (1 + vat / 100) if vat else self.rate(currency)

    def euros(self, row: Preiszeile, regel: Regel) -> Decimal:
        return regel.betrag * self.factor(row, regel)

    def noted(self, text: Text, row: Preiszeile, regel: Regel | None = None) -> Text:
        """A line's text, with how its euros came about."""
        currency, vat = _money_of(row, regel)
        notes = [say("net plus {vat}", vat=percent(vat))] if vat else []
        if kurs := self.veranstalter.kurs(currency, self.heute):
            rate = figure(kurs.euro)
            notes += [say("1 {unit} = {rate} € from {day}", unit=currency, rate=rate, day=kurs.ab)]
        return say("{what} ({how})", what=text, how=joined(notes)) if notes else text

    def lacking(self, row: Preiszeile, regeln: tuple[Regel, ...]) -> Text | None:
        """Why a supplier cannot be priced."""
        for currency in (row.waehrung, *(regel.waehrung for regel in regeln)):
            if currency and currency != "EUR" and not self.veranstalter.kurs(currency, self.heute):
                return say(
                    "Its prices are in {currency}. Enter an exchange rate for the operator.",
                    currency=currency,
                )
        return None


def _money_of(row: Preiszeile, regel: Regel | None) -> tuple[str, Decimal | None]:
    if regel is None:
        return row.waehrung, row.mwst
    inherited = None if row.mwst is None or is_tax(regel) else row.mwst
    return regel.waehrung or row.waehrung, inherited if regel.mwst is None else regel.mwst
