"""What was derived from a statement, and what was not."""

from travel.messages import Text, say
from travel.model.preference import Vorliebe
from travel.model.values import Value


class Ableitung(Value):
    vorlieben: tuple[Vorliebe, ...] = ()
    uebergangen: tuple[Text, ...] = ()
    """A sentence for each passage that was passed over, with its words and the reason."""


def passed_over(wortlaut: str) -> Text:
    why = say("states no lasting preference; for one, write “always …” or “from now on …”")
    return say("Not remembered: “{words}” {why}.", words=wortlaut, why=why)


def unclear(wortlaut: str) -> Text:
    why = say("leaves open what is wanted; “always rail instead of coach” would be plain")
    return say("Not remembered: “{words}” {why}.", words=wortlaut, why=why)
