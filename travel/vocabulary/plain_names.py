"""A mail says "ins Jüdische Museum" or "der Alten Oper", and a list needs the plain name."""

import re

_ARTICLE = re.compile(r"(?i)^(?:eine?[mnrs]?|d(?:er|ie|as|e[mn])|ins|im|zu[mr]|the|an?) (?=\S)")
_LINK = re.compile(
    r"(?i)^(?:(?:und|sowie|dann|danach|davor|dazu|anschließend|außerdem|bitte|and|then|plus) )+"
)
_ADJECTIVES = r"\w*(?:isch|lich)|deutsch|alt|neu|groß|klein|grün"
_GENDERS = {
    "es": "museum|schloss|theater|münster|kloster|haus|stadion|bergwerk|gewölbe",
    "e": "kirche|oper|galerie|burg|residenz|pinakothek|brauerei",
    "er": "dom|garten|zoo|park|markt",
}


def plain_name(words: str) -> str:
    name = _ARTICLE.sub("", _LINK.sub("", " ".join(words.split()).rstrip(".,;! ")))
    for ending, nouns in _GENDERS.items():
        name = re.sub(rf"(?i)^({_ADJECTIVES})en?(?= \w*(?:{nouns})\b)", rf"\1{ending}", name)
    return name[:1].upper() + name[1:]
