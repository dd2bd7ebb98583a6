"""Words about people that a sum does not account for. Each of them ends in a question."""

from collections.abc import Iterator

from travel.model.request import Frage
from travel.reading import questions
from travel.reading.message import Message, Span, span_of
from travel.reading.patterns import fragment
from travel.reading.recognisers.who.counts import WHOLE, is_picked_out
from travel.reading.recognisers.who.multiples import lacks_units
from travel.reading.recognisers.who.party_guesses import PARTY_SIZES, may_be_party
from travel.reading.recognisers.who.steps import is_meant
from travel.reading.recognisers.who.sums import Sum, is_total, people, span_over
from travel.reading.stance import is_void
from travel.vocabulary import find_terms


def doubt(message: Message, parts: Sum, rivals: list[Sum]) -> Frage | None:
    total, span = people(parts), span_over(parts)
    if _ends_in_somebody(message, parts):
        return questions.ambiguous("personen", [total, total + 1])
    if _only_could_come(message, parts):
        return questions.missing("personen")
    is_choice = parts[1:] and message.before(span, "(?:entweder|either) .*")
    if is_choice and message.has("oder|or", span):
        return about(message, span)
    for more in (one for one in rivals if people(one) > total and _is_beside(message, one, span)):
        return questions.ambiguous("personen", [total, people(more), total + people(more)])
    if is_total(message, parts[0]):
        return None
    # A handful who do or need something are some of a party that was not found.
    if total < PARTY_SIZES.start and message.stands(span, r"@ <own_clause>|\)") and not parts[1:]:
        return questions.missing("personen")
    loose = _uncounted(message, parts, rivals) or _next_number(message, parts)
    if loose := loose or _left_in_list(message, parts) or _stray(message, parts):
        return about(message, Span(min(span.von, loose.von), max(span.bis, loose.bis)))
    for other in message.find("<number> <strange_noun>"):
        is_item = message.stands(span_of(other), r"[,:]|mit|with @ (?=[,.\n])|<comes>|aus|from")
        if is_item and _is_alike(total, int(other["number"])) and may_be_party(message, other):
            return questions.ambiguous("personen", [total, int(other["number"])])
    return None


def _is_beside(message: Message, rival: Sum, span: Span) -> bool:
    """Both stand in one list, so neither is the whole party."""
    return any(
        fragment(",? <added> |, ").fullmatch(message.text, one.span.bis, span.von) for one in rival
    )


def _only_could_come(message: Message, parts: Sum) -> bool:
    """Where it is open who comes, a number is a club's or a firm's, unless it is an estimate."""
    if message.has("<estimate>", message.clause(parts[0].span)) or parts[0].least < parts[0].number:
        return False
    has_signed_up = message.has("<taking_part>|<by_now>|stand", message.clause(parts[0].span))
    is_only_some = not (parts[1:] or has_signed_up) and any(message.find_all("<not_all_come>"))
    is_only_some = is_only_some or any(message.find_all("<more_to_come>"))
    at = parts[0].span.von
    return is_only_some or any(not one.von <= at <= one.bis + 10 for one in who_is_open(message))


def who_is_open(message: Message) -> Iterator[Span]:
    """Where the writer speaks of the head count as something not known."""
    for topic in message.find_all("<who_comes>"):
        clause = message.clause(span_of(topic))
        goes_on = topic[0].startswith(("w", "how")) or message.after(clause, "daher|deshalb")
        said = message.sentence(clause) if goes_on else clause
        is_other = message.has("<exact>|<rooms_or_things>|steht fest", clause)
        if message.has("<not_known>", said) and not is_other:
            yield span_of(topic)


def about(message: Message, span: Span) -> Frage:
    return questions.implausible("personen", questions.you_write(message.wording(span)[-120:]))


def _is_alike(total: int, number: int) -> bool:
    return total < PARTY_SIZES.start <= number or (
        total != number and total / 2 < number < total * 2
    )


def _ends_in_somebody(message: Message, parts: Sum) -> bool:
    """An unknown noun closes the list: "und der Zeugwart"."""
    found = message.after(parts[-1].span, "<somebody>")
    return bool(found and message.is_free(span_of(found, "noun")) and not find_terms(found["noun"]))


def _left_in_list(message: Message, parts: Sum) -> Span | None:
    """A list names people and not how many they are: "plus Trainer und Betreuer"."""
    for part in parts:
        item = fragment("<bare_item>").match(message.text, part.span.bis)
        # In "30 Personen, Lehrer und Eltern" they only describe the party.
        if item and (item["added"] or part.kind not in WHOLE):
            span = span_of(item, "who")
            if message.is_free(span) and is_meant(message, span):
                return span
    return None


def _uncounted(message: Message, parts: Sum, rivals: list[Sum]) -> Span | None:
    """People without a number: "plus Lehrer", "einige bringen ihre Partner mit"."""
    for found in (*message.find("<bring_partners>"), *message.find_all("<ratio>")):
        return span_of(found)
    for part in parts:
        lead = message.before(part.span, "(?<!und )(?P<who><head>|<role>) (?:und|sowie|and)")
        if lacks_units(message, part.span) or (lead and message.is_free(span_of(lead, "who"))):
            return message.clause(part.span)
    if not parts[1:] and message.before(parts[0].span, "<besides>(?: den| unseren| the| our)?"):
        return message.clause(parts[0].span)
    if any(one.kind == "escort" for some in rivals for one in some):
        return None
    others = message.after(parts[-1].span, r",? ?<uncounted>\b(?! ?[:(]? ?(?:\d|<in_all_after>))")
    if others and (parts[0].kind != "whole" or "mit " not in others[0]):
        return span_of(others)
    if all(one.kind == "child" for one in parts) and len(rivals) == 1:
        return next(map(span_of, message.find("<accompanied>")), None)
    return None


def _next_number(message: Message, parts: Sum) -> Span | None:
    """The list goes on with a number that nothing explains."""
    # After couples, single rooms may stand for the people in them.
    for pairs in (one for one in parts if one.kind == "pair"):
        singles = message.after(pairs.span, r"(?:,? ?<added>|,) ?(?P<more>\d+) <single_room>")
        if singles and all(one.span.von != singles.start("more") for one in parts):
            return span_of(singles)
    more = message.after(parts[-1].span, r",? ?<added> ?(?P<more><lone_number>)(?P<noun> \w+)?")
    if not more:
        return None
    span = span_of(more, "more")
    is_other = find_terms(more["noun"] or "") or message.after(span, "<no_more_people>")
    return span if message.is_free(span) and not is_other else None


def _stray(message: Message, parts: Sum) -> Span | None:
    """A number in the party's sentence that nothing explains."""
    total, sentence = people(parts), message.sentence(span_over(parts))
    with_drivers = (total + 1, total + 2) if message.has("<head.driver>", sentence) else ()
    for found in message.find("<lone_number>", sentence):
        span, number = span_of(found), int(found[0])
        is_other = number in with_drivers or message.stands(
            span,
            "<no_count_before>|<numbered_thing>|<age_range>|<street> @",
            r"@ \. \w+|[^()]*\)|,? ?<correction>",
        )
        is_near = _is_alike(total, number) or _is_item(message, span, number)
        if is_near and not (is_other or is_picked_out(message, span) or is_void(message, span)):
            return span
    return None


def _is_item(message: Message, span: Span, number: int) -> bool:
    """Whatever its size, it may be people if it is listed with them."""
    if message.stands(span, "<next_section> @ (?=[,.])"):
        return True
    noun = message.after(span, "<strange_noun>")
    if noun and find_terms(noun["noun"]):
        return False
    is_listed = noun and message.stands(
        Span(span.von, noun.end()), "<added>|,|: @ <item_ends>", "@ <next_item>"
    )
    return number > 1 and bool(is_listed)
