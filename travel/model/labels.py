"""The trade's nouns, as people read them."""

from travel.messages import Text, plural, say, say_as
from travel.model.request import Anforderung
from travel.model.values import Verkehrsmittel, Verpflegung
from travel.vocabulary import label

VERPFLEGUNG: dict[Verpflegung, Text] = {
    "ohne": say("room only"),
    "fruehstueck": say("breakfast"),
    "halbpension": say("half board"),
    "vollpension": say("full board"),
}
VERKEHRSMITTEL: dict[Verkehrsmittel, Text] = {
    "bahn": say("rail"),
    "bus": say("coach"),
    "flug": say("flight"),
    "eigen": say("own transport"),
}

_CLASSES = {
    "erwachsene": say_as("class", "Adults"),
    "kinder": say_as("class", "Children"),
    "schueler": say_as("class", "Pupils"),
    "jugendliche": say_as("class", "Young people"),
    "lehrkraefte": say_as("class", "Teachers"),
    "begleitung": say_as("class", "Escorts"),
    "teilnehmende": say_as("class", "Travellers"),
}


def class_name(name: str) -> Text:
    return _CLASSES.get(name) or Text.same(name)


def days_in_words(count: int) -> Text:
    return plural("{n} day", "{n} days", count)


def coaches_in_words(count: int) -> Text:
    return plural("{n} coach", "{n} coaches", count)


def nights(count: int) -> Text:
    return plural("{n} night", "{n} nights", count)


def counted(what: Text, have: int, need: int) -> Text:
    return say("{what}: {have} available, {need} needed.", what=what, have=have, need=need)


def named(anforderung: Anforderung) -> Text:
    if anforderung.wert is None:
        return Text.same(anforderung.wortlaut)
    what = label(anforderung.thema, anforderung.wert)
    return say("not: {what}", what=what) if anforderung.verneint else what
