"""Asks about a trip that cannot be. The values stay, since one small change may mend them."""

from collections import defaultdict

from travel.briefing import contradictions
from travel.messages import BadInput, Text, joined, say
from travel.model.request import Anfrage, Frage
from travel.places import resolve_place
from travel.reading import questions

FIELDS = ("stationen", "programm", "ausfluege", "klassen", "varianten")


def trip_questions(anfrage: Anfrage) -> dict[str, Frage]:
    causes: dict[str, list[Text]] = defaultdict(list)
    for stay in anfrage.stationen:
        if stay.punkt is None:
            try:
                resolve_place(stay.ort)
            except BadInput as unclear:
                causes["stationen"].append(unclear.text)
    for found in contradictions(anfrage):
        causes[found.kennung].append(found.text)
    return {
        feld: questions.contradictory(feld, joined(why[: questions.MOST_CHOICES], " "))
        for feld, why in causes.items()
    }


def unclear_children(before: Anfrage, now: Anfrage) -> Frage | None:
    """With a new head count, who joined or left matters once an age can change the price."""
    is_open = now.kinder and now.kinder == before.kinder and now.kinder_alter and not now.klassen
    is_open = is_open and now.begleiter == before.begleiter
    if not (is_open and before.personen and now.personen and before.personen != now.personen):
        return None
    why = say(
        "They were {children} of {before}, and now {heads} are travelling.",
        children=now.kinder or 0,
        before=before.personen,
        heads=now.personen,
    )
    return questions.contradictory("kinder", why)
