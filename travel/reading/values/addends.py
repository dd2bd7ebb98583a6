"""People whom the marks count twice, or not at all."""

import re
from dataclasses import replace

from travel.language.folding import says
from travel.marking.marks import Mark
from travel.reading.values.message import Found, Message, doubt
from travel.reading.values.people import people
from travel.reading.values.sorts import Counted

_ANYONE = r"person\w*|leute\w*|teilnehm\w+|reisende\w*|people|participants|pax"
_ADULTS = r"kolleg\w+|erwachsene\w*|eltern|mütter|väter|adults|parents|colleagues"
_AMONG = r"davon|darunter|inkl\w*|einschließlich|eingerechnet|mitgezählt|includ\w+|of wh\w+"
_IN_ALL = r"(?:sind|wären|werden) (?:es|wir|das)(?: dann| also| insgesamt| zusammen)*"
_DROPPED_OUT = r"abgesagt|abgesprungen|(?:fahren|kommen) (?:doch |leider )*nicht mit|dropped out"
_ALLOWED_FOR = r"schon|bereits|already|letzte[sn]|damals|last"


def with_escorts(message: Message, totals: Counted, addends: Counted) -> tuple[Counted, Counted]:
    """The totals and the addends. A total of children leaves out those who look after them."""
    if not totals:
        return totals, addends + _escorts_in_singles(message, addends)
    escorts = addends or _escorts_in_singles(message, totals)
    are_children = len(totals) == 1 and totals[0][0].sort == "child"
    if not (are_children and escorts and all(x.sort == "escort" and x.most for x, _ in escorts)):
        return totals, addends
    around = (message.between(*message.sentence(mark)) for _, mark in totals + escorts)
    return (totals, addends) if any(says(_AMONG, x) for x in around) else ([], totals + escorts)


def lack_their_group(message: Message, addends: Counted) -> bool:
    """A staff outing is a party by itself. Those who accompany others are not."""
    if message.known.personen or message.known.kinder or not addends:
        return False
    words = message.between(*message.sentence(addends[0][1]))
    are_escorts = all(one.sort == "escort" for one, _ in addends)
    return are_escorts and bool(says(r"begleit\w+|accompan\w+|dazu|plus", words))


def _escorts_in_singles(message: Message, addends: Counted) -> Counted:
    """ "46 Schüler, 4 Lehrer (EZ)" counts the escorts and gives them rooms in one breath."""
    if not addends or any(
        one.sort == "escort" or (one.most or 0) < 5 or says(_ANYONE, message.words(mark))
        for one, mark in addends
    ):
        return []
    are_children = all(one.sort == "child" for one, _ in addends)
    for mark in message.holding("singles"):
        label = re.search(r"^[^\n:]{3,30}: $", message.text[message.line_start(mark) : mark.start])
        counted = replace(mark, start=mark.start - len(label[0])) if label else mark
        words = re.split(r"\(| (?:in|im|mit|with) ", message.words(counted))[0]
        one = people(words)
        is_about_rooms = re.search(r"zimmer|room|\bez\b|\bje\b", words)
        is_adult = one.sort == "escort" or (are_children and says(_ADULTS, words))
        is_counted = is_adult and one.most and re.search(r"\d", words)
        if is_counted and not (is_about_rooms or says(_AMONG, message.lead(mark))):
            return [(replace(one, sort="escort"), mark)]
    return []


def without_repeats(message: Message, addends: Counted) -> Counted:
    """Brackets may break a number down, and "mit uns sind es 30" includes us."""
    repeated: set[Mark] = set()
    for at, (one, mark) in enumerate(addends):
        later = addends[at + 1 :]
        if later and says("mit|inklusive|einschließlich", message.lead(mark)[-16:]):
            between = message.between(mark.end, later[0][1].start)
            is_small = (one.most or 0) < (later[0][0].most or 0)
            if is_small and says(f"^{_IN_ALL}$", between):
                repeated.add(mark)
        if bracket := re.match(r"[^\d(.\n]{0,30}\([^)]*\)", message.text[mark.end :][:200]):
            inside = [x for x in later if x[1].start < mark.end + bracket.end()]
            if inside[1:] and sum(x.most or 0 for x, _ in inside) == one.most:
                repeated.add(mark)
            elif inside and not re.search(r"\d", message.words(mark) + bracket[0].split("(")[0]):
                is_the_group = mark.end + 1 == message.text.find("(", mark.end)
                if one.most is None and is_the_group and inside[0][0].most:
                    repeated.add(mark)
    return [(one, mark) for one, mark in addends if mark not in repeated]


def less_drop_outs(message: Message, heads: Found | None) -> Found | None:
    """They may be off the count already, so the planner picks."""
    count = heads.wert if heads else message.known.personen
    for one, mark in _unmarked_drop_outs(message):
        if isinstance(count, int) and one.most and one.most < count:
            return doubt(
                "personen", (count - one.most, mark), (count, heads.marks[0] if heads else mark)
            )
    return heads


def _unmarked_drop_outs(message: Message) -> Counted:
    """A sentence after the last count says that some stay at home, and no mark takes them off."""
    counted = message.marked.tagged("total", "heads", "join", "leave")
    if message.marked.tagged("leave") or not (counted or message.known.personen):
        return []
    for start, end in message.sentences[:200]:
        words = message.between(start, end)
        off = says(_DROPPED_OUT, words)
        if off and all(x.end <= start for x in counted) and not says(_ALLOWED_FOR, words):
            who = says(r"\w*paar|\d\d? (?:von uns|[a-z]{5,})", words[: off.start()])
            if who and (one := people(who[0])).most:
                return [(one, Mark("leave", start, end))]
    return []
