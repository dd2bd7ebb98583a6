"""In which currency a row's amounts are, and whether VAT is to be added."""

from decimal import Decimal
from typing import Any

from travel.catalog.rules import BadRule
from travel.catalog.sheets import currencies
from travel.catalog.sheets.amounts import Amount
from travel.messages import BadInput, say

_MAIN = ("preis", "preis_ohne", "tagessatz", "betrag")


def settle(values: dict[str, Any]) -> None:
    """Leaves `waehrung` and `mwst` where the row states them; gross prices have `mwst` 0.

    What the main price says holds for the row. A supplement alone cannot differ from it.
    """
    added, rate = values.pop("zzgl_mwst", None), values.pop("mwst", None)
    amounts = {name: value for name, value in values.items() if isinstance(value, Amount)}
    _settle_currency(values, amounts)
    if added:
        is_net = added.units.net is not False and bool(added.value or added.units.net)
        rate = Amount(added.value, added.units._replace(net=is_net))
    amounts.pop("ortstaxe", None)
    _settle_vat(values, amounts, rate)


def _settle_currency(values: dict[str, Any], amounts: dict[str, Amount]) -> None:
    for name, amount in amounts.items():
        if amount.units.currency is None:
            continue
        try:
            own = currencies.code(amount.units.currency)
        except BadInput as unclear:
            if values.get("waehrung", "EUR") == "EUR":
                raise BadRule(name, unclear.text) from None
            continue  # the column says which crowns they are
        if name in _MAIN:
            values.setdefault("waehrung", own)
        if own != (rows := values.get("waehrung", "EUR")):
            text = say(
                "This amount is in {own}, but the row is in {rows}. Give a row one currency, "
                "under waehrung. A row of the terms sheet may have its own.",
                own=own,
                rows=rows,
            )
            raise BadRule(name, text)


def _settle_vat(values: dict[str, Any], amounts: dict[str, Amount], rate: Amount | None) -> None:
    said = {name: one.units.net for name, one in amounts.items() if one.units.net is not None}
    of_row = [values.pop("netto", None), rate.units.net if rate else None, *map(said.get, _MAIN)]
    is_net = next((one for one in of_row if one is not None), None)
    for name, own in (*said.items(), *(("zzgl_mwst", one) for one in of_row)):
        if own is not None and own != bool(is_net):
            raise BadRule(name, say("The row mixes net and gross amounts. Make them agree."))
    percent = (rate and rate.value) or next((a.units.vat for a in amounts.values()), None)
    if is_net and not percent:
        text = say("The prices are net. Give the rate of VAT in a column zzgl_mwst.")
        raise BadRule(next(iter(said), "zzgl_mwst"), text)
    if is_net is None and percent:
        text = say(
            "It is not clear whether this VAT is in the prices. Name the column zzgl_mwst if it "
            "is to be added; if it is included, have the column ignored."
        )
        raise BadRule("mwst", text)
    if is_net is not None:
        values["mwst"] = percent if is_net else Decimal(0)
