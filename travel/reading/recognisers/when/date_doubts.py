"""Dates that contradict their weekday, the length of the stay or the calendar."""

from dataclasses import replace
from datetime import date, timedelta

from babel.dates import format_date

from travel.messages import Text, say
from travel.messages.spelling import in_each
from travel.model.request import Frage
from travel.reading import questions
from travel.reading.candidate import Candidate
from travel.reading.message import Message, Span, span_of
from travel.reading.patterns import meaning
from travel.reading.recognisers.when.calendar import is_trip_time, nearest
from travel.reading.recognisers.when.durations import Stay
from travel.reading.recognisers.when.open_dates import ENDS, loose_days, quoting
from travel.reading.recognisers.when.periods import PLANNING_DAYS, Period
from travel.reading.recognisers.when.weeks import feast_day

UNLIKELY_NIGHTS = range(29, 61)
"""So long a period is more often the window for a trip than the trip."""


def doubts(
    message: Message, period: Period, ends: dict[str, date], length: Stay | None
) -> dict[str, Frage]:
    return (
        _wrong_weekdays(period, ends)
        or loose_days(message, period)
        or _wrong_week(message, period, ends)
        or _wrong_season(message, period, ends)
        or _wrong_length(message, period, ends, length)
    )


def with_subject_checked(message: Message, read: list[Candidate]) -> list[Candidate]:
    """A new mail's subject and body were written together, so that a difference is a slip."""
    above = {one.feld: one.wert for one in read if message.is_subject(one.span)}
    is_new = not (message.known.anreise or message.has("re|aw|antw|<forward_prefix>", Span(0, 6)))
    if len(above) < 2 or not is_new or any(message.find_all("<correction>|<has_changed>|statt")):
        return read
    return [
        replace(one, wert=questions.ambiguous(one.feld, [above[one.feld], one.wert]))
        if isinstance(one.wert, date)
        and isinstance(above[one.feld], date)
        and one.wert != above[one.feld]
        else one
        for one in read
    ]


def no_such_day(message: Message, feld: str, period: Period) -> Frage:
    words = message.wording(period.span)[:80]
    why = say("“{words}” is not in the calendar.", words=words)
    return questions.implausible(feld, why)


def _wrong_weekdays(period: Period, ends: dict[str, date]) -> dict[str, Frage]:
    """Where only the first day has a weekday, a slip in it puts the last day in doubt too."""
    found = {}
    for feld, day in zip(ENDS, (period.first, period.last), strict=True):
        if day and day.weekday is not None and day.weekday != (wert := ends[feld]).weekday():
            meant = nearest(day.weekday, wert)
            why = say(
                "{day} is a {real}, not a {said}.",
                day=questions.spelled(wert),
                real=_weekday(wert),
                said=_weekday(meant),
            )
            found[feld] = questions.contradictory(feld, why, [wert, meant])
    last = period.last
    if "anreise" in found and last and (last.day is None or last.weekday is None):
        found["abreise"] = questions.contradictory("abreise", questions.reason(found["anreise"]))
    return found


def _weekday(day: date) -> Text:
    return in_each(lambda sprache: format_date(day, "EEEE", sprache))


def _wrong_week(message: Message, period: Period, ends: dict[str, date]) -> dict[str, Frage]:
    """Dates that miss the numbered week or the feast that is named beside them."""
    span, first, last = period.span, min(ends.values()), max(ends.values())
    named = (
        message.before(span, "<week_or_feast><that_is>")
        or message.after(span, r"[(,=] ?(?:also |in |in der )?<week_or_feast>(?=[),.\n])")
        or message.has(r"<week_or_feast>(?= ?\(\d)", span)
    )
    if not (named and period.has_number) or message.before(span_of(named), "<no_exact_week>"):
        return {}
    if number := named["behind"] or named["ahead"]:
        middle = date.fromisocalendar(first.year, 1, 4) + timedelta(weeks=int(number) - 1)
    else:
        middle = feast_day(named, first.year)
    is_near = first - timedelta(4) <= middle <= last + timedelta(4) or first.year != last.year
    return {} if is_near else quoting(message, message.sentence(span), *ENDS)


def _wrong_season(message: Message, period: Period, ends: dict[str, date]) -> dict[str, Frage]:
    """A date that no word ties to the trip is not the trip's if that is to be in another season."""
    ties = "<travel_date>|<travel_noun>" if period.last else "<way_out>|<date_label>|<night>|<day>"
    is_far = period.last and (min(ends.values()) - message.received).days > PLANNING_DAYS
    is_beside = message.before(period.span, "<in_season> (?:<lone_month>|<months_of>)<that_is>")
    if not is_beside and (is_far or message.has(ties, message.sentence(period.span))):
        return {}
    named = {
        span_of(found): meaning("month", found[1]) or meaning("months_of", found[1]) or ""
        for found in message.find("<in_season> (<lone_month>|<months_of>)")
        if is_trip_time(message, span_of(found))
    }
    months = {int(month) for its in named.values() for month in its.split("_")}
    if not months or any(day.month in months for day in ends.values()):
        return {}
    return quoting(message, next(iter(named)), *ENDS)


def _wrong_length(
    message: Message, period: Period, ends: dict[str, date], length: Stay | None
) -> dict[str, Frage]:
    """A period much longer than the stay is a window for it. A slightly different one is a slip."""
    if len(ends) < 2:
        return {}
    first, last = ends["anreise"], ends["abreise"]
    nights, words = (last - first).days, message.wording(period.span)[:80]
    stated = _stated_nights(message, period, length)
    is_roomy = nights > (7 if stated is None else stated + 1)
    is_window = is_roomy and (
        message.before(period.span, r"<window>(?: \w+){0,2}")
        or message.has("<short_stay>", message.sentence(period.span))
    )
    is_other = message.before(period.span, "<lasting_thing>")
    is_unlikely = ((is_other and nights > 9) or nights in UNLIKELY_NIGHTS) and stated != nights
    if is_window or is_unlikely or (stated is not None and nights > 2 * stated + 3):
        why = say("You name the period “{words}”.", words=words)
        return {feld: questions.contradictory(feld, why) for feld in ENDS}
    if message.before(period.span, "<nights_of>"):
        return {"abreise": questions.ambiguous("abreise", [last, last + timedelta(1)])}
    if not length or stated is None or nights == stated:
        return {}
    if nights > stated and not length.in_nights:
        return {}
    said = message.wording(length.span)
    why = say("“{words}” does not fit “{said}”.", words=words, said=said)
    return {"abreise": questions.contradictory("abreise", why, [last, first + timedelta(stated)])}


def _stated_nights(message: Message, period: Period, length: Stay | None) -> int | None:
    """Days that are counted in another sentence may be those of a course or a fair."""
    if length is None:
        return None
    is_near = length.span.von in range(*message.sentence(period.span))
    return length.nights if is_near or (length.in_nights and length.is_counted) else None
