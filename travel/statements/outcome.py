"""What was derived from a statement, and what was not."""

from travel.messages import Text
from travel.model.preference import Vorliebe
from travel.model.values import Value

_WHY = {
    "once": ("gilt nur für diese Reise", "holds for this trip only"),
    "past": ("beschreibt, wie es früher war", "says how things used to be"),
    "denied": ("verneint eine feste Vorliebe", "denies a lasting preference"),
    "question": ("ist eine Frage", "is a question"),
    "doubt": ("ist nur eine Vermutung", "is only a guess"),
    "condition": ("gilt nur unter einer Bedingung", "holds only on a condition"),
    "unmarked": (
        "nennt keine dauerhafte Vorliebe; dafür etwa „immer …“ oder „künftig …“ schreiben",
        "states no lasting preference; for one, write “always …” or “from now on …”",
    ),
    "unclear": (
        "lässt offen, was gewünscht ist; eindeutig wäre etwa „immer Bahn statt Bus“",
        "leaves open what is wanted; “always rail instead of coach” would be plain",
    ),
}


class Ableitung(Value):
    vorlieben: tuple[Vorliebe, ...] = ()
    uebergangen: tuple[Text, ...] = ()
    """A sentence for each passage that was passed over, with its words and the reason."""


def passed_over(wortlaut: str, why: str) -> Text:
    de, en = _WHY[why]
    return Text(de=f"Nicht gemerkt: „{wortlaut}“ {de}.", en=f"Not remembered: “{wortlaut}” {en}.")
