"""What a point is about that the vocabulary has no term for, so that no offer need quote it."""

import re
from typing import NamedTuple

from travel.messages import Text, say_as


class Subject(NamedTuple):
    name: Text
    """The object of a sentence."""
    cues: str
    for_the_house: bool = False
    broad: bool = False
    """Its cues also stand in sentences that ask for nothing, such as small talk."""


FREE_PLACES = Subject(say_as("object", "free places"), r"freipl[aä]tz|free places?|travel free")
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
    Subject(
        say_as("object", "travel documents"),
        r"ausweis(?!en\b)|reisep[aä]ss|visum|\bvisas?\b|passport",
    ),
    FREE_PLACES,
    Subject(say_as("object", "insurance"), r"versicher|insur"),
    Subject(
        say_as("object", "the invoice"),
        r"\b(?:sammel|einzel|ab)?rechnung|bestellnummer|kostenstelle|invoice|purchase order",
    ),
    Subject(say_as("object", "cancellations"), r"storn|rücktritt|absag|cancel"),
    Subject(
        say_as("object", "payment"),
        r"zahlung|zuschuss|bildungspaket|teilhabe|\b(?:be)?zahlen\b|\braten\b|überweis|\bpay|instal?lment|deposit",
    ),
    Subject(
        say_as("object", "getting about with ease"),
        r"rollstuhl|rollator|treppe|gehbehind|zu fuß|wheelchair|stairs|mobility",
    ),
    Subject(
        say_as("object", "animals"),
        r"hund(?:e|es|en)?\b|dackel|\bkatze|haustier|\bdogs?\b|\bpets?\b",
        broad=True,
    ),
    Subject(
        say_as("object", "luggage and equipment"),
        r"gepäck|koffer|instrument|ausrüstung|\bhelm|luggage|baggage|equipment",
    ),
    Subject(
        say_as("object", "the celebration"),
        r"geburtstag|jubiläum|\bfeier(?:n|\b)|überraschung|birthday|anniversary|celebrat|surprise",
        broad=True,
    ),
    Subject(
        say_as("object", "rehearsals and performances"),
        r"\b(?:chor|orchester)?proben?\b|auftr[ie]t|\bsingen|rehears|\bperform",
        broad=True,
    ),
    Subject(
        say_as("object", "sport and training"),
        r"trainier|training|testspiel|turnier|rasenplatz|\bpitch|tournament",
        broad=True,
    ),
    Subject(
        say_as("object", "meetings and their equipment"),
        r"tagung|seminar|flipchart|leinwand|bestuhlung|mikrofon|meeting room|breakout|microphone",
        for_the_house=True,
    ),
    Subject(
        say_as("object", "drinks"),
        r"getränk|alkohol|minibar|\bkaffee|\bsekt\b|\bdrinks?\b|alcohol|coffee",
        for_the_house=True,
    ),
    Subject(
        say_as("object", "supervision and quiet at night"),
        r"nachtruhe|aufsicht|nachtwache|supervis|curfew",
        for_the_house=True,
    ),
    Subject(
        say_as("object", "the allocation of rooms"),
        r"\bflur|\betage|stockwerk|erdgeschoss|nebeneinander|zimmer(?:auf|ein|ver)teilung"
        r"|mädchen|\bfloors?\b|corridor|\bgirls\b|adjacent|rooming",
        for_the_house=True,
    ),
    Subject(
        say_as("object", "checking in and out"),
        r"check-?(?: ?in| ?out)\b|einchecken|auschecken",
        for_the_house=True,
    ),
    Subject(
        say_as("object", "the house's location"),
        r"\blage\b|\blaute[nr]?\b|lärm|fußläufig|gehminuten|in der nähe|location|nois[ey]"
        r"|walking distance",
    ),
    Subject(say_as("object", "the weather"), r"wetter|\bregen\b|regnet|weather|\brain", broad=True),
    Subject(
        say_as("object", "free time"),
        r"freizeit\b|freie[nr]? (?:zeit|nachmittag|tag)|free time",
        broad=True,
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
        r"zimmer|\bbett|bettwäsche|handt[uü]ch|\b(?:bed)?rooms\b|\bbeds?\b",
        for_the_house=True,
    ),
    Subject(
        say_as("object", "the times"),
        r"\buhr\b|uhrzeit|abfahrt|ankunft|o'clock|departure|arrival",
        broad=True,
    ),
    Subject(
        say_as("object", "the journey"),
        r"\b(?:reise)?bus\b|\bfahrer\b|\bpausen?\b|sitzpl[aä]tz|umst(?:ei|ie)g|abhol|\bzug\b"
        r"|\bfliegen|\bcoach\b|\bdriver|\bseats?\b|\btrain\b|pick-?up",
        broad=True,
    ),
    Subject(
        say_as("object", "the programme"),
        r"programm|führung|besichtig|besuch|ausflug|eintritt|\bvisit|\btour\b|excursion|activit",
        broad=True,
    ),
    Subject(
        say_as("object", "the price"),
        r"preis|\bkoste[nt]\b|rabatt|ermäßig|budget|\bprice|\bcosts?\b|discount",
        broad=True,
    ),
)
"""The more telling come first."""


def subject_of(words: str) -> Subject | None:
    return next((one for one in _SUBJECTS if re.search(one.cues, words, re.IGNORECASE)), None)
