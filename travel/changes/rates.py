"""Changes to markup, margin, buffer and the terms of payment."""

from decimal import Decimal

from travel.changes.clause import Clause
from travel.changes.edit import Edit, Impossible
from travel.changes.numbers import EUROS, NUMBER, PERCENT, number
from travel.changes.words import pattern
from travel.messages import say

_RATES = ("puffer", "anzahlung", "marge", "aufschlag")
_ONE_OF = ("aufschlag", "marge", "zielpreis")
_DAYS = {"t": 1, "d": 1, "w": 7, "m": 30}


def rate(edit: Edit, clause: Clause) -> None:
    feld = rate_named(clause)
    if feld is None and clause.find(PERCENT) and len(clause.text.split()) < 7:
        # "Die Marge ist zu hoch, 10 % reichen"
        feld = next(filter(None, (rate_named(c) for c in edit.clauses if not c.used)), None)
    if feld is None or clause.is_reason or clause.find(EUROS):
        return
    take_old_figure(clause)
    if found := clause.take(PERCENT) or clause.take("(?P<n><digits>)(?! ?<period>)"):
        value, before = number(found["n"]), clause.word_before(found.start())
        sign = 0 if before in ("auf", "to") else direction(clause)
        if sign and (before in ("um", "by") or clause.find("<by_points>")):
            value = _current(edit, feld) + sign * value
        if value != _drafted(edit, feld):
            set_price_basis(edit, feld, value)
    elif feld in ("puffer", "anzahlung") and clause.take("<none>"):
        edit.direct(feld, Decimal(0) if feld == "anzahlung" else None)


def balance(edit: Edit, clause: Clause) -> None:
    if clause.find("<balance>") and (
        found := clause.take(rf"(?P<n>{NUMBER}|a) (?P<unit><period>)")
    ):
        count = 1 if found["n"] == "a" else number(found["n"])
        edit.direct("restzahlung_tage", _DAYS[found["unit"][0]] * count)


def take_old_figure(clause: Clause) -> None:
    """The 15 of "von 15 auf 12", but not the 3 of "eine Reserve von 3 %"."""
    if len(pattern("<digits>").findall(clause.text)) > 1 or clause.find("<instead_of>"):
        clause.take("<old_figure>")


def rate_named(clause: Clause) -> str | None:
    return next((feld for feld in _RATES if clause.find(f"<{feld}>")), None)


def direction(clause: Clause) -> int:
    return -1 if clause.find("<down>") else 1 if clause.find("<up>") else 0


def set_price_basis(edit: Edit, feld: str, value: Decimal) -> None:
    for other in set(_ONE_OF) - {feld} if feld in _ONE_OF else ():
        if getattr(edit.vorgaben, other) not in (None, getattr(edit.stand.vorgaben, other)):
            raise Impossible(
                say("Markup, margin and target price exclude each other. Name one of them.")
            )
        edit.direct(other, None)
    edit.direct(feld, value)


def _drafted(edit: Edit, feld: str) -> Decimal | None:
    entwurf = edit.stand.entwurf
    if entwurf and feld == "anzahlung":
        return entwurf.konditionen.anzahlung_prozent
    return entwurf.kalkulation.aufschlag if entwurf and feld == "aufschlag" else None


def _current(edit: Edit, feld: str) -> Decimal:
    given: Decimal | None = getattr(edit.vorgaben, feld)
    if given is not None or feld == "puffer":
        return given or Decimal(0)
    if (drafted := _drafted(edit, feld)) is not None:
        return drafted
    raise Impossible(say("Name the new rate itself, such as “margin 12%”."))
