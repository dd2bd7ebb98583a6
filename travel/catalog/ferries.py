"""Which programme items are a ticket for a crossing."""

import re

from travel.model.journey import Ueberfahrt
from travel.vocabulary.lexicon import fold

_FERRY = re.compile(
    r"(?:auto|bus|personen|schnell|nacht|insel|kanal)?faehre|faehr(?:ticket|karte|passage|fahrt)"
    r"|(?:faehr|schiffs)?ueberfahrt|ferry|autozug|eurotunnel|brueckenmaut"
)
_NOT_FOR_ALL = re.compile(r"kind|schueler|jugend|child|youth|fahrrad|bike|hund|gepaeck|pkw")


may_be_ferry = re.compile("faehr|ueberfahrt|ferry|autozug|eurotunnel|maut").search
"""A quick look at a folded name."""


def is_ferry(name: str) -> bool:
    """At the fare for all. A child's fare would be the cheapest, and too little for the others."""
    words = _words(name)
    return any(map(_FERRY.fullmatch, words)) and not any(map(_NOT_FOR_ALL.match, words))


def serves(name: str, town: str, crossing: Ueberfahrt) -> bool:
    """A ferry's name has the island or strait, or else both ports, of which its town may be one."""
    words = f" {' '.join(_words(name))} "

    def named(place: str) -> bool:
        return f" {' '.join(_words(place))} " in words

    ports = (crossing.von, crossing.nach)
    by_ports = any(map(named, ports)) and all(named(port) or port == town for port in ports)
    return named(crossing.name) or by_ports


def _words(name: str) -> list[str]:
    return [fold(word) for word in re.findall(r"\w+", name)]
