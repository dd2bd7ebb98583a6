"""How a person is addressed: in the letter, and on the envelope."""

import re

from travel.model.customer import Ansprechperson
from travel.prose.voice import Voice


def salutation(say: Voice, person: Ansprechperson) -> str:
    """Without a form of address the whole name stands, since none is ever guessed."""
    if not person.name:
        return say("[Dear Sir or Madam|Hello everyone],")
    if say.informal and person.vorname.replace("-", "").replace(" ", "").isalpha():
        return say("[Dear|Hello] {name},", name=person.vorname)
    if not (person.anrede and person.nachname):
        return say("[Dear|Hello] {name},", name=person.name)
    # Only these two titles are spoken, and of them the higher.
    title = next((t for t in ("Prof", "Dr") if re.search(rf"(?i)\b{t}", person.titel)), None)
    name = f"{title}. {person.nachname}" if title else person.nachname
    if title and say.sprache == "en":
        return say("[Dear|Hello] {name},", name=name)
    if person.anrede == "herr":
        return say("[Dear|Hello] Mr {name},", name=name)
    return say("[Dear|Hello] Ms {name},", name=name)


def on_the_envelope(say: Voice, person: Ansprechperson) -> str:
    if not (person.anrede and person.name) or (person.titel and say.sprache == "en"):
        return person.name
    if person.anrede == "herr":
        return say.say_as("envelope", "Mr {name}", name=person.name)
    return say.say_as("envelope", "Ms {name}", name=person.name)
