"""Makes a date of a day that is partly named, with what the rest of the message says."""

import re
from dataclasses import replace
from datetime import date, timedelta

from travel.language import calendar
from travel.language.calendar import InYear
from travel.language.days import Day, days_in, spelled_out
from travel.language.folding import says
from travel.language.periods import Frame, Period, period, with_month
from travel.marking.marks import Mark
from travel.model.request import Frage
from travel.reading import questions
from travel.reading.values.message import Message

_SPELLED_OUT = r"(?:vorher|davor|danach|früher|später|before|after|earlier|later), .*\d.*"


class Unclear(Exception):
    def __init__(self, question: Frage) -> None:
        self.question = question


def _year_beside(message: Message, marks: list[Mark]) -> int | None:
    """In the subject, or in the sentence of the days. Any other is likely something else's."""
    spans = [(0, message.subject_end), *(message.sentence(mark) for mark in marks[:1])]
    words, this = " ".join(message.between(*span) for span in spans), message.today.year
    if says(r"übernächste[sn] jahr|year after next", words):
        return this + 2
    years = {
        int(year)
        for year in re.findall(r"(?<!neujahr )(?<!ins jahr )\b(20\d\d)\b(?![/-]\d)", words)
    }
    ahead = [year for year in years if this < year <= this + 3]
    is_next = says(r"(?:nächste|kommende)[sn] jahr|next year", words)
    return ahead[0] if len(ahead) == 1 else this + 1 if is_next else None


def _week_beside(message: Message, marks: list[Mark]) -> list[Frame]:
    """A calendar week that is left unmarked before the weekdays, in their sentence."""
    week = says(r"(?:kw|kalenderwoche) ?\d\d?", message.lead(marks[0])) if marks else None
    is_unmarked = week and not message.marked.tagged("dates")
    frame = period(week[0], message.today).frame if week and is_unmarked else None
    return [frame] if frame else []


def _without_counts(typed: str) -> str:
    """In "am 8. Mai 30 Minuten singen", the 30 is no day."""
    month = calendar.MONTH
    of_a_date = rf"{month}\.? \d+|\d+(?= (?:of )?{month}\b| ?(?:bis|to|und|and|until|-) ?\d)"
    return re.sub(
        rf"(?P<kept>\b(?:{of_a_date}))|(?<![\d./-])(?<!bis )(?<!to )(?<!- )\d\d?(?= [a-z])",
        lambda found: found["kept"] or "",
        spelled_out(typed),
    )


class Almanac:
    def __init__(self, message: Message, marks: list[Mark], month: int | None = None) -> None:
        self._message, self.is_in_another_week = message, False
        self._periods = [period(message.typed(mark), message.today) for mark in marks[:40]]
        frames = [one.frame for one in self._periods if one.frame and not one.is_vague]
        lone = (one.days[0] for one in self._periods if len(one.days) == 1)
        frames += [Frame(day.feast, "around") for day in lone if day.feast and not day.step]
        frames = frames or _week_beside(message, marks)
        self._frame = max(frames, key=lambda one: one.kind != "around", default=None)
        months = {one.month for one in self._periods if one.month}
        self._month = months.pop() if len(months) == 1 else month
        self._year = min((one.year for one in self._periods if one.year), default=None)
        self._year = self._year or _year_beside(message, marks)

    def date_of(
        self, day: Day, said: Period, mark: Mark, feld: str, other: date | None
    ) -> date | None:
        """`other` is the trip's other end. None if too little is said."""
        try:
            if day.is_dated:
                return self._checked(day, said, mark, feld, other)
            if day.weekday is not None:
                return self._by_weekday(day, said.frame, mark, feld, other)
            anchor = self._event(mark) if feld == "anreise" or day.later != 0 else None
            anchor = anchor if feld == "anreise" or self._is_led(mark) else other
            return anchor and anchor + timedelta(day.later or 0)
        except (ValueError, OverflowError):
            why = questions.you_write(self._message.typed(mark))
            raise Unclear(questions.implausible(feld, why)) from None

    def _checked(
        self, day: Day, said: Period, mark: Mark, feld: str, other: date | None
    ) -> date | None:
        if not (named := self._dated(day, mark, feld, other)):
            return None
        if day.weekday == named.weekday() and says(_SPELLED_OUT, self._message.words(mark)):
            return named
        if day.later is not None or (day.step and day.weekday is None):
            return named + timedelta(day.later if day.later is not None else day.step)
        if day.step and day.weekday is not None:
            return (calendar.after if day.step > 0 else calendar.before)(day.weekday, named)
        rivals = []
        if day.weekday not in (None, named.weekday()):
            rivals = [named, calendar.nearest(day.weekday or 0, named)]
        elif day.feast and day.day and abs((day.feast(named.year) - named).days) > 4:
            rivals = [named, day.feast(named.year)]
        elif said.frame and feld == "anreise" and said.frame.kind in ("week", "around"):
            anchor = self._upcoming(said.frame.anchor, named.year)
            is_far = abs((anchor - named).days) > (5 if said.frame.kind == "week" else 12)
            rivals = [named, said.frame.day(named.weekday(), anchor)] * is_far
            self.is_in_another_week |= is_far
        if rivals:
            why = questions.you_write(self._message.typed(mark))
            raise Unclear(questions.contradictory(feld, why, rivals))
        return named

    def _dated(self, day: Day, mark: Mark, feld: str, other: date | None) -> date | None:
        if not (day.month or day.feast):
            if other and day.day:
                step = 1 if feld == "abreise" else -1
                near = (other + timedelta(step * away) for away in range(28))
                return next((one for one in near if one.day == day.day), None)
            known = (
                self._message.known.anreise or (mark.tag != "dates" and self._event(mark)) or None
            )
            day = replace(day, month=self._month or (known and known.month))
            if not day.month:
                return None
        if other and feld == "abreise" and not day.year:
            return calendar.upcoming(day.in_year, other - timedelta(90))
        return self._upcoming(day.in_year, day.year)

    def _upcoming(self, in_year: InYear, year: int | None = None) -> date:
        today, known = self._message.written or self._message.today, self._message.known.anreise
        if year or (self._year and self._year > today.year):
            return in_year(year or self._year or 0)
        return calendar.upcoming(in_year, today, known)

    def _by_weekday(
        self, day: Day, own: Frame | None, mark: Mark, feld: str, other: date | None
    ) -> date | None:
        weekday, known = day.weekday or 0, self._message.known
        is_own = own and mark.tag != "dates"
        if feld == "abreise" and other and not is_own:
            if other == known.anreise and known.abreise:
                return max(calendar.nearest(weekday, known.abreise), calendar.after(weekday, other))
            is_day_trip = weekday == other.weekday() and self._message.holding("length")
            return None if is_day_trip else calendar.after(weekday, other)
        if feld == "anreise" and other and not is_own:
            return calendar.before(weekday, other)
        if frame := own or self._frame:
            first = frame.day(weekday, self._upcoming(frame.anchor))
            return first - timedelta(
                7 * (frame.kind == "week" and weekday == 6 and feld == "anreise")
            )
        if known.anreise and self.fits(known.anreise):
            return calendar.nearest(weekday, known.anreise)
        anchor = self._event(mark) if mark.tag != "dates" and not self._month else None
        if anchor and feld == "abreise":
            return calendar.after(weekday, anchor - timedelta(1))
        return anchor and calendar.before(weekday, anchor + timedelta(1))

    def _is_led(self, mark: Mark) -> bool:
        """ "Am Tag danach" follows the event if the first day, too, is counted from it."""
        firsts = (
            period(self._message.typed(m), self._message.today)
            for m in self._message.holding("first")
        )
        return any(day.later is not None for one in firsts for day in one.days) or bool(
            re.search(r"\b(?:nach|after) ", self._message.words(mark))
        )

    def _event(self, mark: Mark) -> date | None:
        """The one date beside these words that is no end of the trip, such as a concert's."""
        message = self._message
        at = next((n for n, span in enumerate(message.sentences) if mark.overlaps(*span)), 0)
        near = message.sentences[max(at - 2, 0) : at + 2]
        text = message.text
        for own in message.marked.tagged("dates", "first", "last"):
            is_an_end = own.tag != "dates" or own is mark
            text = (
                text[: own.start] + " " * (own.end - own.start) + text[own.end :]
                if is_an_end
                else text
            )
        ends = {"first": 0, "dates": 0, "last": -1}
        events = [
            with_month(tuple(days))[ends[mark.tag]]
            for start, end in near
            if (days := [x for x in days_in(_without_counts(text[start:end][:400])) if x.day])
            and any(day.month for day in days)
        ]
        is_clear = len(events) == 1 and events[0].month
        return self._upcoming(events[0].in_year, events[0].year) if is_clear else None

    def first_of_the_frame(self, stay: int | None) -> tuple[date, int] | None:
        """A weekend of two nights begins on Friday. A known trip keeps its weekdays."""
        frame, known = self._frame, self._message.known
        try:
            anchor = frame and self._upcoming(frame.anchor)
        except ValueError:
            return None
        if not (frame and anchor):
            return None
        if known.anreise and known.abreise and frame.kind in ("week", "weekend"):
            kept = (known.abreise - known.anreise).days
            return frame.day(known.anreise.weekday(), anchor), kept if stay is None else stay
        if frame.kind == "weekend" and stay in (1, 2):
            return frame.day(6 - (stay or 0), anchor), stay or 0
        return None

    def fits(self, day: date) -> bool:
        """Whether the words may only repeat a day that is known."""
        named = [one for said in self._periods for one in said.days[:1] if one.day]
        is_named = self._month or named or all(one.days for one in self._periods)
        return (
            bool(is_named)
            and self._month in (None, day.month)
            and all(one.day == day.day for one in named)
        )
