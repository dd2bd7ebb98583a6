"""Changes to the price itself: a target, a discount, rounding and free places."""

from decimal import Decimal

from travel.changes.clause import Clause
from travel.changes.cost_lines import add_line, city_tax, drop_line
from travel.changes.edit import Edit, Impossible
from travel.changes.numbers import EUROS, NUMBER, PERCENT, number
from travel.changes.rates import (
    balance,
    direction,
    rate,
    rate_named,
    set_price_basis,
    take_old_figure,
)
from travel.messages import say

_TO = ("auf", "to", "als", "than")
_BELOW = ("unter", "under", "below")
_AT_MOST = ("als", "than", "maximal", "hoechstens")


def early_payment(_: Edit, clause: Clause) -> None:
    if clause.find("<early_payment>") and not clause.is_reason:
        raise Impossible(
            say(
                "A discount for early payment depends on the day of payment and is not "
                "costed. Name a plain discount, or dictate the sentence: “Add: If you pay "
                "within …”."
            )
        )


def discount(edit: Edit, clause: Clause) -> None:
    lowered = clause.find(PERCENT) and clause.find("<price>|günstiger|billiger|cheaper")
    asked = clause.find("<discount>") or (lowered and direction(clause) < 0)
    if not asked or rate_named(clause) or clause.find("<none>|<negation>|<children>"):
        return
    share = clause.take(PERCENT)
    if found := share or clause.take(EUROS):
        now, amount = edit.entwurf.kalkulation, number(found["n"])
        if share:
            amount *= now.preis_pro_person / 100
        elif not clause.find("<per_person>") and (amount > now.preis_pro_person / 4):
            amount /= now.zahlende  # A sum of that size is the whole group's.
        set_price_basis(edit, "zielpreis", (now.preis_pro_person - amount) // 1)
        clause.take_all()


def rounding(edit: Edit, clause: Clause) -> None:
    if not clause.find("<rounding>"):
        return
    if clause.is_negated:
        clause.take_all()
        edit.direct("rundung", 1)
    elif found := clause.take(rf"(?P<n>{NUMBER})(?:er)?(?:-?schritte\w*|stelle)?"):
        step, target = max(number(found["n"]), Decimal(1)), edit.vorgaben.zielpreis
        if step > 100:
            set_price_basis(edit, "zielpreis", step)
        elif clause.find("abrunden|down"):
            price = edit.entwurf.kalkulation.preis_pro_person
            set_price_basis(edit, "zielpreis", price // step * step)
        else:
            edit.direct("rundung", step)
            if target and target % step:
                edit.direct("zielpreis", (target // step + 1) * step)


def free_places(edit: Edit, clause: Clause) -> None:
    if not clause.find("<free>"):
        if clause.find("<spread_over>") and edit.free_places:
            clause.take_all()
        return
    count = _free_places_wanted(edit, clause)
    if count is None:
        return
    if count >= (edit.anfrage.personen or count + 1):
        raise Impossible(say("With {count} free places no one pays.", count=str(count)))
    edit.direct("freiplaetze", count)
    clause.take("<free>")


def _free_places_wanted(edit: Edit, clause: Clause) -> Decimal | None:
    if clause.find(r"\w*tag|\w*abend|zimmer|time|day|afternoon|\w+-free|wifi|parking"):
        return None  # Something else is free.
    now = edit.free_places
    take_old_figure(clause)
    if every := clause.take(rf"<every> (?P<n>{NUMBER})(?:\.|th|st|s?te[rn]?)?"):
        clause.take("1")
        return (edit.anfrage.personen or 0) // max(number(every["n"]), Decimal(1))
    if found := clause.take(rf"(?P<n>{NUMBER})"):
        count = number(found["n"])
        if clause.find("<fewer>"):
            return now - count
        return now + count if clause.find("<further>") else count
    if clause.find("<none>"):
        return Decimal(0)
    if clause.find("<one_goes_free>"):
        return Decimal(now + 1)
    if edit.anfrage.begleiter and clause.find("<escorts>"):
        return Decimal(edit.anfrage.begleiter)
    raise Impossible(say("How many free places?"))


def target_price(edit: Edit, clause: Clause) -> None:
    elsewhere = clause.find(f"{PERCENT}|budget|<supplement>|<children>") or rate_named(clause)
    if clause.used or clause.is_reason or elsewhere or not _is_about_the_price(edit, clause):
        return
    if clause.is_negated and not clause.find("als|than|über|exceed|sondern"):
        return
    take_old_figure(clause)
    found = clause.take(EUROS) or clause.take("(?P<n><digits>)(?:,-)?(?!<not_money>)")
    if not found:
        return
    price, before = number(found["n"]), clause.word_before(found.start())
    sign = 0 if before in (*_TO, *_BELOW) else direction(clause)
    if clause.find("<total>"):
        now = edit.entwurf.kalkulation
        total = now.gesamtpreis + sign * price if sign else price
        price = (total - now.einzelzimmer * now.ez_zuschlag) // now.zahlende
    elif before in _BELOW:
        price -= 1
    elif sign:
        price = edit.entwurf.kalkulation.preis_pro_person + sign * price
    ceiling = before in (*_BELOW, *_AT_MOST) and edit.stand.entwurf
    if not (ceiling and edit.entwurf.kalkulation.preis_pro_person <= price):
        set_price_basis(edit, "zielpreis", price)


def _is_about_the_price(edit: Edit, clause: Clause) -> bool:
    """A bare figure is a price only if it is near the draft's."""
    named = clause.find(r"\w*preis|price") and (direction(clause) or clause.find(r"\d{3}"))
    if named or (clause.find("<total>") and clause.find(r"\d[.,]?\d{3}")):
        return True
    if clause.find(EUROS):
        return bool(direction(clause) or clause.find("<price>|<per_person>|<at_a_level>|<total>"))
    figure = clause.find(r"(?P<n><digits>)(?!.*\d)")
    if not (figure and edit.stand.entwurf and clause.find("<price>|<at_a_level>|lieber|besser")):
        return False
    return 0.4 < number(figure["n"]) / edit.entwurf.kalkulation.preis_pro_person < 2.5


RULES = (
    early_payment,
    discount,
    rate,
    balance,
    rounding,
    free_places,
    drop_line,
    add_line,
    city_tax,
    target_price,
)
