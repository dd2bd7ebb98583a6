"""Ready sentences, with the words that ask for them."""

import tomllib
from functools import cache
from importlib.resources import files

from travel.changes.ready_sentences import SENTENCES
from travel.model.directives import Vorgaben
from travel.model.request import Anfrage
from travel.model.values import Value


class Phrase(Value):
    cue: str
    kurz: bool | None = None
    sie: str
    du: str
    en: str

    def said(self, vorgaben: Vorgaben, anfrage: Anfrage) -> str:
        if (vorgaben.sprache or anfrage.sprache) == "en":
            return self.en
        return self.du if vorgaben.anrede == "du" else self.sie


class Phrases(Value):
    occasions: dict[str, Phrase]
    tones: dict[str, Phrase]


@cache
def phrases() -> Phrases:
    groups = tomllib.loads((files(__package__) / "phrases.toml").read_text("utf-8"))
    for group in groups.values():
        for subject, phrase in group.items():
            formal, informal = SENTENCES[subject]
            phrase.update(sie=formal.de, du=informal.de, en=formal.en)
    return Phrases(**groups)


def revoiced(vorgaben: Vorgaben, anfrage: Anfrage) -> Vorgaben:
    """Ready sentences follow the letter's language and address; the planner's own do not."""
    voiced = {
        wording: phrase.said(vorgaben, anfrage)
        for phrase in (*phrases().occasions.values(), *phrases().tones.values())
        for wording in (phrase.sie, phrase.du, phrase.en)
    }
    added = dict.fromkeys(voiced.get(sentence, sentence) for sentence in vorgaben.zusatzsaetze)
    closing = vorgaben.schluss and voiced.get(vorgaben.schluss, vorgaben.schluss)
    return vorgaben.model_copy(update={"zusatzsaetze": tuple(added), "schluss": closing})
