"""A known trip that is moved, lengthened or shortened."""

from collections.abc import Iterator
from datetime import timedelta

from travel.language.folding import says
from travel.language.lengths import span_of_days
from travel.marking.marks import Mark
from travel.reading import questions
from travel.reading.values.message import Found, Message, found

_EARLIER = (
    r"früher|eher|vor|vorher|davor|vorne?|vor(?:zieh|verleg|gezog)\w+|earlier|forward|before|sooner"
)
_OUT = r"an(?:zu)?reis\w+|reisen \w+ an|hin\w*|los\w*|start\w*|arriv\w+|abfahr\w+|set off"
_HOME = r"rück\w+|zurück\w*|abreis\w+|heim\w*|return\w*|home|come back"
_AT_THE_START = (
    r"davor|vorher|vorne?|vorweg|anfang|beginn|1\.|start|beginning|before|früher|earlier"
)
_AT_THE_END = "danach|hinten|either side|each end|both ends"


def moved(message: Message) -> Iterator[Found]:
    first, last = message.known.anreise, message.known.abreise
    marks = message.holding("shift", "longer", "shorter")[:4]
    if not (first and last and marks):
        return
    for mark in marks:
        if (days := span_of_days(message.typed(mark))) is None:
            felder = ("anreise", "abreise")[mark.tag != "shift" :]
            yield from (found(x, questions.unsure(x, message.typed(mark)), mark) for x in felder)
            return
        at_start, at_end = _steps(message, mark)
        first, last = first + timedelta(days * at_start), last + timedelta(days * at_end)
    yield found("anreise", first, *marks)
    yield found("abreise", last, *marks)


def _steps(message: Message, mark: Mark) -> tuple[int, int]:
    clause = message.between(*message.clause(mark))
    if mark.tag == "shift":
        is_back = says("nach hinten", clause)
        step = -1 if says(_EARLIER, clause) and not is_back else 1
        out, home = bool(says(_OUT, clause)), bool(says(_HOME, clause))
        is_whole = out == home or says("wochen?|weeks?|alles", clause)
        return (step, step) if is_whole else (step * out, step * home)
    step = 1 if mark.tag == "longer" else -1
    at_start = bool(says(_AT_THE_START, clause))
    at_end = not at_start or bool(says(_AT_THE_END, message.between(*message.sentence(mark))))
    return -step * (at_start or "either" in clause), step * at_end
