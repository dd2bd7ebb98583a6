"""What was derived from a statement, and what was not."""

from travel.messages import Text, say
from travel.model.preference import Vorliebe
from travel.model.values import Value

_WHY = {
    "once": say("holds for this trip only"),
    "past": say("says how things used to be"),
    "denied": say("denies a lasting preference"),
    "question": say("is a question"),
    "doubt": say("is only a guess"),
    "condition": say("holds only on a condition"),
    "unmarked": say("states no lasting preference; for one, write “always …” or “from now on …”"),
    "unclear": say("leaves open what is wanted; “always rail instead of coach” would be plain"),
}


class Ableitung(Value):
    vorlieben: tuple[Vorliebe, ...] = ()
    uebergangen: tuple[Text, ...] = ()
    """A sentence for each passage that was passed over, with its words and the reason."""


def passed_over(wortlaut: str, why: str) -> Text:
    return say("Not remembered: “{words}” {why}.", words=wortlaut, why=_WHY[why])
