"""All that Nordlicht says to people. The code holds the English, and `de.po` the German."""

from travel.messages.refusals import BadInput, Refused
from travel.messages.saying import joined, plural, say, say_as, series
from travel.messages.spelling import Spoken, day, euros, figure, percent, spelled
from travel.messages.text import Sprache, Text

__all__ = [
    "BadInput",
    "Refused",
    "Spoken",
    "Sprache",
    "Text",
    "day",
    "euros",
    "figure",
    "joined",
    "percent",
    "plural",
    "say",
    "say_as",
    "series",
    "spelled",
]
