"""Changes to the time of the way there and the way back."""

from datetime import datetime, time, timedelta

from travel.changes.clause import Clause
from travel.changes.edit import Edit, Impossible
from travel.changes.numbers import NUMBER, number
from travel.language.clocks import clock
from travel.language.numbers import plain
from travel.messages import say
from travel.model.journey import Fahrt

_TIMES_OF_DAY = (
    (r"nach dem mittagessen|after lunch", time(14)),
    (r"nach dem frühstück|after breakfast", time(9, 30)),
    (r"nach dem abendessen|after dinner", time(20)),
    (r"\w*nachmittags?|afternoon", time(15)),
    (r"\w*vormittags?", time(10)),
    (r"mittags?|noon|midday|lunchtime", time(12)),
    (r"\w*abends?|evening", time(18)),
    (r"morgens|am morgen|morning", time(8)),
)
_BY = (
    rf"(?:(?P<half>(?:eine )?halbe|half an)|(?P<n>{NUMBER}|an)) ?"
    r"(?P<unit>stunden?|std|hours?|minuten|min|minutes)"
)
_UNSAID_SHIFT = timedelta(hours=2)


def departure(edit: Edit, clause: Clause) -> None:
    about = next((c for c in (clause, *edit.clauses) if c.find("<journey>|<arrival>")), None)
    if about is None or clause.is_reason or clause.find("<whole_days>"):
        return
    back = bool(about.find("<way_back>") and not about.find("<way_there>"))
    if not about.find("<way_back>|<way_there>"):
        back = any(other.is_reason and other.find("<way_back>") for other in edit.clauses)
    if clause.find("<clock>"):
        clause.take("<old_time>")
    when = _clock(clause, back) or _time_of_day(clause)
    if when and clause.find("nicht (?:schon )?um|not at"):
        return
    if when and clause.find("<arrival>"):
        way = _way(edit, back)
        when = _shifted(datetime.combine(way.an.date(), when), way.ab - way.an)
    if when := when or _relative(edit, clause, back):
        clause.take("<later>|<earlier>")
        edit.direct("rueckfahrt_ab" if back else "abfahrt_ab", when)


def complaint(edit: Edit, clause: Clause) -> None:
    """ "Die Abfahrt ist zu früh" asks for a later one, unless more is said."""
    if found := clause.take("(?:zu|too) (?P<early>früh|early)|zu spät|too late"):
        back = bool(clause.find("<way_back>"))
        when = _shifted(_way(edit, back).ab, _UNSAID_SHIFT if found["early"] else -_UNSAID_SHIFT)
        edit.direct("rueckfahrt_ab" if back else "abfahrt_ab", when)
        clause.take_all()


def _clock(clause: Clause, back: bool) -> time | None:
    found = clause.take("<clock>")
    if not found:
        return None
    hint = clause.find(r"\w*nachmittags?|\w*abends?|afternoon|evening")
    when = clock(plain(f"{found[0]} {hint[0] if hint else ''}"))
    if when is None:
        written = clause.typed(*found.span())
        raise Impossible(say("“{written}” is no time of day.", written=written))
    is_early = found["unit"] in ("am", "a.m.") or clause.find("morgens|früh|morning")
    return when.replace(hour=when.hour + 12) if back and when.hour < 7 and not is_early else when


def _time_of_day(clause: Clause) -> time | None:
    if clause.find(_BY) or not clause.find("<journey>|<arrival>|erst|lieber|bitte"):
        return None
    shifted = clause.find("<later>|<earlier>")
    named = _TIMES_OF_DAY[:-1] if shifted else _TIMES_OF_DAY  # "morgens später" names no time.
    return next((when for words, when in named if clause.take(words)), None)


def _relative(edit: Edit, clause: Clause, back: bool) -> time | None:
    found = clause.take("(?P<later><later>)|<earlier>")
    if not found:
        return None
    shift = _UNSAID_SHIFT
    if by := clause.take(_BY):
        count = 0.5 if by["half"] else 1 if by["n"] == "an" else float(number(by["n"]))
        shift = timedelta(minutes=min(count if by["unit"].startswith("min") else count * 60, 1440))
    elif any(_names_a_time(other) for other in edit.clauses):
        return None
    return _shifted(_way(edit, back).ab, shift if found["later"] else -shift)


def _names_a_time(clause: Clause) -> bool:
    named = clause.find("<clock>") or any(clause.find(words) for words, _ in _TIMES_OF_DAY[:-1])
    return bool(named) and not clause.is_reason


def _way(edit: Edit, back: bool) -> Fahrt:
    transport = edit.entwurf.transport
    way = transport.rueckfahrt if back else transport.hinfahrt
    if way is None:
        raise Impossible(say("The draft has no time for that. Name one: “leave after 9 am”."))
    return way


def _shifted(moment: datetime, shift: timedelta) -> time:
    if (moment + shift).date() != moment.date():
        raise Impossible(
            say("That would move the departure to another day. Name a time, or new dates.")
        )
    return (moment + shift).time()
