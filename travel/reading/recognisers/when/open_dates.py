"""Dates that the writer leaves open, names only roughly, or sets another time beside."""

from travel.model.request import Frage
from travel.reading import questions
from travel.reading.message import REACH, Message, Span, span_of
from travel.reading.patterns import fragment
from travel.reading.recognisers.when.calendar import is_trip_time
from travel.reading.recognisers.when.periods import Period
from travel.reading.stance import is_void

ENDS = ("anreise", "abreise")
_LOOSE_DAY = ("<roughly_on> @", "@ herum", "<sometime>.* <after_it> @", "<after_it> @ .*<sometime>")
_LOOSE_PERIOD = ("vorm|vor dem @", "<another_time_or> @", "@ <taken_back>")
_LOOSE_RETURN = ("@ <or_another_day>", "<roughly_until> @", "<on_condition>.* @ .*(?:sonst|else)")
# "Am 13./14. Mai los" looks like a range, and names no return.
_TWO_STARTS = (r"<way_out>(?: am)? @ /\d\d?\. ?<month>", r"@ /\d\d?\. ?\w+\.? <way_out>")


def left_open(message: Message, topic: str) -> Span | None:
    """Words that leave a day open. They beat any length that is mentioned."""
    for found in message.find_all(topic):
        span = span_of(found)
        rest = Span(message.clause(span).von, message.sentence(span).bis)
        words = rest if message.has("wie|wann|ob|how|when|whether", span) else message.clause(span)
        is_open = message.has("<undecided>|<to_follow>", words) and not message.has("<hour>", words)
        if is_open and not message.after(span, "<of_something_else>"):
            return span
    return None


def loose_days(message: Message, period: Period) -> dict[str, Frage]:
    first, last, span = period.days[0].span, period.last, period.span
    is_rough = message.stands(first, *(_TWO_STARTS if last else _LOOSE_DAY))
    is_rough = is_rough or message.stands(span, *_LOOSE_PERIOD) or _has_rival(message, period)
    is_loose = {
        "anreise": period.first and last and message.before(first, "<another_day_or>"),
        "abreise": last and message.stands(last.span, *_LOOSE_RETURN),
    }
    return quoting(message, message.sentence(span), *(f for f in ENDS if is_rough or is_loose[f]))


def _has_rival(message: Message, period: Period) -> bool:
    """Another time, which is named too roughly to be a period: "oder erst im Juli"."""
    end = period.span.bis
    rival = fragment(r"<or_another_time>\b").match(message.text, end, end + REACH)
    if rival and message.is_free(span_of(rival, "time")):
        return not is_void(message, span_of(rival, "time"))
    shift = period.last and message.has("<by_weeks>", Span(end, message.sentence(period.span).bis))
    return bool(shift and is_trip_time(message, span_of(shift)))


def quoting(message: Message, span: Span, *felder: str) -> dict[str, Frage]:
    why = questions.you_write(message.wording(span)[:160].rstrip("."))
    return {feld: questions.contradictory(feld, why) for feld in felder}
