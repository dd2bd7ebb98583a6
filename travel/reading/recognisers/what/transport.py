"""The means of transport that is asked for, and those that are ruled out."""

from collections.abc import Iterator

from travel.model.request import Anforderung
from travel.reading.candidate import Candidate, Weight
from travel.reading.message import Message, Span, span_of
from travel.reading.recognisers.what.favourites import favourite, is_refused, is_unticked
from travel.reading.stance import is_bygone, is_fallback


def transport(message: Message) -> Iterator[Candidate]:
    wanted: list[Candidate] = []
    for one in _mentions(message):
        span = one.span
        is_of_some = one.wert == "eigen" and message.before(span, "<a_few_people>")
        is_old = is_bygone(message, span) and not message.before(span, r"sondern(?: \w+){0,2}")
        if is_old or is_fallback(message, span) or is_of_some or is_unticked(message, span):
            continue
        is_moot = message.has("egal", message.clause(span)) or message.has("<head.driver>", span)
        if is_refused(message, span) and not is_moot:
            yield from _ruled_out(message, one)
        elif not (_is_local(message, one) or message.after(span, "<no_vehicle>|<falls_short>")):
            wanted.append(one)
    most = max((one.weight for one in wanted), default=0)
    if chosen := favourite(message, [one for one in wanted if one.weight == most]):
        yield chosen
    elif wanted and message.known.verkehrsmittel:
        yield Candidate("verkehrsmittel", None, wanted[0].span)


def _is_local(message: Message, one: Candidate) -> bool:
    """It serves at one end of the journey only."""
    span, clause = one.span, message.clause(one.span)
    if one.wert == "flug" or (one.wert != "eigen" and message.has("<whole_way>", clause)):
        return False
    bis = span.bis if message.after(span, "<and_also>") else min(clause.bis, span.bis + 16)
    return bool(message.has("<local_transport>", Span(max(clause.von, span.von - 45), bis)))


def _mentions(message: Message) -> Iterator[Candidate]:
    for found in message.find_all("<own_transport>"):
        message.take(span_of(found))
        yield Candidate("verkehrsmittel", "eigen", span_of(found), Weight.DECISIVE)
    for term, span in message.terms("verkehrsmittel"):
        is_person = message[span].startswith("coach") and message.stands(
            span, r"(?:<head>|\d \w+s),? (?:\+|and|plus)(?: a| one| \d| the)? @", "@ <as_a_person>"
        )
        # "Im Zug" may have been taken for the Swiss town.
        if (message.is_free(span) or message.before(span, "im|in den")) and not is_person:
            message.take(span)
            yield Candidate("verkehrsmittel", term.wert, span)
    for wert in ("bahn", "flug", "bus"):
        for span in map(span_of, message.find(f"<implied_transport.{wert}>")):
            message.take(span)
            yield Candidate("verkehrsmittel", wert, span, Weight.IMPLIED)


def _ruled_out(message: Message, one: Candidate) -> Iterator[Candidate]:
    is_unneeded = message.before(one.span, "als") or message.has(
        "nötig|notwendig|brauch\\w+|benötig\\w+|need\\w*", message.clause(one.span)
    )
    if one.wert != "eigen" and one.weight == Weight.STATED and not is_unneeded:
        wortlaut = message.wording(message.clause(one.span)).strip(" ,;()")
        must = Anforderung(
            thema="verkehrsmittel", wert=str(one.wert), muss=True, verneint=True, wortlaut=wortlaut
        )
        yield Candidate("anforderungen", must, one.span)
    if one.wert == message.known.verkehrsmittel:
        yield Candidate("verkehrsmittel", None, one.span, Weight.IMPLIED)
