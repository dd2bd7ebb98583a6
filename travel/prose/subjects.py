"""What a point is about that the vocabulary has no term for, so that no offer need quote it."""

import re
from typing import NamedTuple

from travel.messages import Text, say_as


class Subject(NamedTuple):
    name: Text
    """The object of a sentence."""
    cues: str
    for_the_house: bool = False


_SUBJECTS = (
    Subject(
        say_as("object", "allergies and intolerances"),
        r"allerg|unverträg|intoleran|\bn[uü]ss|erdn[uü]ss|\b(?:pea)?nuts?\b",
        for_the_house=True,
    ),
    Subject(
        say_as("object", "medical needs"),
        r"medikament|insulin|diabet|\barzt|medic|doctor",
        for_the_house=True,
    ),
    Subject(say_as("object", "insurance"), r"versicher|insur"),
    Subject(
        say_as("object", "the invoice"),
        r"\b(?:sammel|einzel|ab)?rechnung|bestellnummer|kostenstelle|invoice|purchase order",
    ),
    Subject(say_as("object", "cancellations"), r"storn|rücktritt|absag|cancel"),
    Subject(
        say_as("object", "payment"),
        r"zahlung|\b(?:be)?zahlen\b|\braten\b|überweis|\bpay|instal?lment|deposit",
    ),
    Subject(
        say_as("object", "getting about with ease"),
        r"rollstuhl|rollator|treppe|gehbehind|zu fuß|wheelchair|stairs|mobility",
    ),
    Subject(
        say_as("object", "animals"),
        r"hund(?:e|es|en)?\b|dackel|\bkatze|haustier|\bdogs?\b|\bpets?\b",
    ),
    Subject(
        say_as("object", "luggage and equipment"),
        r"gepäck|koffer|instrument|ausrüstung|\bhelm|luggage|baggage|equipment",
    ),
    Subject(
        say_as("object", "the language of the tours"),
        r"englisch|sprachig|dolmetsch|\benglish|interpreter",
    ),
    Subject(
        say_as("object", "meals"),
        r"(?:\b|mittag|abend)essen\b|fleisch|frühstück|\bkost\b|menü|\bmeals?\b|\bfood|\bpork|dinner|lunch|\bdiet",
        for_the_house=True,
    ),
    Subject(
        say_as("object", "the rooms"),
        r"zimmer|\bbett|\betage|\b(?:bed)?rooms\b|\bbeds?\b",
        for_the_house=True,
    ),
    Subject(
        say_as("object", "the times"), r"\buhr\b|uhrzeit|abfahrt|ankunft|o'clock|departure|arrival"
    ),
    Subject(
        say_as("object", "the journey"),
        r"\b(?:reise)?bus\b|\bfahrer\b|\bpausen?\b|\bcoach\b|\bdriver",
    ),
)
"""The more telling come first."""


def subject_of(words: str) -> Subject | None:
    return next((one for one in _SUBJECTS if re.search(one.cues, words, re.IGNORECASE)), None)
