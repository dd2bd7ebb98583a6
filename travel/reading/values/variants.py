"""Alternatives that are to be priced beside the leading trip."""

from collections.abc import Iterator

from travel import places
from travel.marking.marks import Mark
from travel.messages import day
from travel.model.asked import MOST_VARIANTS, Abwandlung
from travel.model.request import Thema
from travel.places import Ort
from travel.reading.values.dates import period_of
from travel.reading.values.message import Found, Message, found
from travel.reading.values.services import board_of, means_of
from travel.reading.values.towns import town
from travel.vocabulary import label


def variants(message: Message) -> Iterator[Found]:
    """Of several kinds of alternative, the first is priced and the others are left for points."""
    marks = [
        m for m in message.marked.tagged("to", "dates", "by", "board") if message.is_variant(m)
    ]
    marks = [mark for mark in marks if mark.sign != "-"]
    made = [(one, mark) for mark in marks if (one := _variant(message, mark))]
    made = [one for one in made if one[1].tag == made[0][1].tag]
    named = {one.name: one for one in (*message.known.varianten, *(one for one, _ in made))}
    if made and len(named) < MOST_VARIANTS:
        yield found("varianten", tuple(named.values()), *(mark for _, mark in made))


def _variant(message: Message, mark: Mark) -> Abwandlung | None:
    known, words = message.known, message.words(mark)
    if mark.tag == "to":
        ort = town(message, mark)
        if isinstance(ort, Ort) and known.ziel and ort != known.ziel_punkt:
            name = places.written_name(ort, message.typed(mark))
            return Abwandlung(name=name, ziel=name, ziel_punkt=ort)
    elif mark.tag == "dates":
        first, last = period_of(message, mark)
        if first and last and known.anreise and first <= last and first != known.anreise:
            return Abwandlung(name=day(first)(known.sprache), anreise=first, abreise=last)
    else:
        thema: Thema = "verkehrsmittel" if mark.tag == "by" else "verpflegung"
        key = means_of(words) if mark.tag == "by" else board_of(words)
        if key and key != getattr(known, thema):
            return Abwandlung.model_validate({"name": label(thema, key)(known.sprache), thema: key})
    return None
