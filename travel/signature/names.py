"""Takes a person's name apart. The form of address is only ever one that was written."""

import re

from travel.model.customer import Anrede, Ansprechperson

FORMS: dict[str, Anrede] = {
    **dict.fromkeys(("frau", "mrs", "ms", "miss", "sie/ihr", "she/her"), "frau"),
    **dict.fromkeys(("herr", "herrn", "mr", "er/ihm", "he/him"), "herr"),
}
_DEGREE = re.compile(r"(?i)(prof|dr|mag|dipl|ing)(\.[\w.-]*)?|professor(in)?")
_FACULTY = re.compile(r"(med|phil|rer|nat|pol|jur|iur|theol|dent|vet|habil|h|c|h\.c)\.")
_PARTICLES = {"von", "vom", "van", "de", "del", "di", "da", "dos", "du", "zu", "zur", "zum"}
_PARTICLES |= {"ter", "ten", "le", "la", "el", "al", "bin", "ben"}
_ASIDE = re.compile(r"\(([^()]*)\)")


def person_of(written: str) -> Ansprechperson:
    asides = [form_of(aside) for aside in _ASIDE.findall(written)]
    words = _in_spoken_order(_ASIDE.sub(" ", written[:200])).split()
    anrede = next(filter(None, asides), None)
    if len(words) > 1 and form_of(words[0]) and words[1].casefold() not in ("und", "and", "&"):
        anrede = form_of(words.pop(0))
    titles = []
    while len(words) > 1 and (_DEGREE.fullmatch(words[0]) or _FACULTY.fullmatch(words[0])):
        titles.append(words.pop(0))
    particles = (n for n, word in enumerate(words) if word.casefold() in _PARTICLES)
    surname = next((n for n in particles if n or words[0].islower()), len(words) - 1)
    return Ansprechperson(
        anrede=anrede,
        titel=" ".join(titles),
        vorname=" ".join(words[:surname]),
        nachname=" ".join(words[surname:]),
    )


def form_of(word: str) -> Anrede | None:
    return FORMS.get(word.replace(" ", "").rstrip(".").casefold())


def words_of(name: str) -> set[str]:
    """For comparing names, without titles and forms of address."""
    person = person_of(name)
    return set(f"{person.vorname} {person.nachname}".casefold().split())


def _in_spoken_order(name: str) -> str:
    """Address books write "Brandl, Eva"; after a whole name, a comma begins the post."""
    before, _, after = (part.strip() for part in name.partition(","))
    is_surname = " " not in before or before.split()[0] in _PARTICLES
    return f"{after} {before}" if is_surname else before
