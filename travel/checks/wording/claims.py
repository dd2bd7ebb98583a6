"""What no offer may say: that a bed is reserved, or what the operator pays and earns."""

import re

from travel import messages
from travel.checks.wording.figures import amounts
from travel.messages import Sprache
from travel.model.draft import Auswahl

_RESERVED = (
    r"(?i)\b(?:reserviert|(?:vor|fest )?gebucht|geblockt|vorgemerkt|reserved|booked|on hold"
    r"|(?:zimmer|betten|plätze|rooms|beds|seats)\b.{0,60}?\b"
    r"(?:garantiert|gesichert|bestätigt|guaranteed|secured|confirmed|held)"
    r"|(?:reservierung|buchung|reservation|booking)\b.{0,60}?\b"
    r"(?:erfolgt(?= *$)|bestätigt|vorgenommen|abgeschlossen|confirmed|made|complete)"
    r"|(?:guaranteed|secured|holding) (?:\w+ ){0,2}(?:rooms|beds|seats))(?:e[nmrs]?)?\b"
)
_NOT_YET = (
    r"(?i)\b(?:nichts?|kein\w*|erst|sobald|wenn|werden|wird"
    r"|not|no|nothing|once|until|when|if|be)\b"
)
_INTERNAL = (
    r"(?i)\b(?:\w*marge|(?:gewinn|kalkulations)aufschlag|unser\w* (?:aufschlag|gewinn|einkauf)"
    r"|einkaufspreis\w*|selbstkosten\w*|deckungsbeitrag|margin|mark-?up|cost price"
    r"|our (?:cost|profit)s?)\b"
)


def reservations(words: str) -> list[str]:
    """The clauses that state one, without a denial or a condition."""
    clauses = map(str.strip, re.split(r"[.!?;,:\n]| (?:und|aber|and|but|so|–) ", words))
    return [c for c in clauses if re.search(_RESERVED, c) and not re.search(_NOT_YET, c)]


def internals(words: str, auswahl: Auswahl, sprache: Sprache) -> list[str]:
    price = auswahl.kalkulation
    public = {price.preis_pro_person, price.ez_zuschlag, price.gesamtpreis, 0}
    public |= {auswahl.konditionen.anzahlung, *(tier.preis_pro_person for tier in price.staffeln)}
    public |= {one.preis for one in price.preise} | {extra.preis for extra in price.extras}
    stated = amounts(words, sprache) - public
    secrets = (price.einkauf, price.marge, price.umsatzsteuer)
    leaked = [messages.euros(secret)(sprache) for secret in secrets if secret in stated]
    return list(dict.fromkeys([*re.findall(_INTERNAL, words), *leaked]))
