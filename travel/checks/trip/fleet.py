"""A seat for everyone, in coaches of one depot."""

from collections import Counter
from collections.abc import Iterator, Sequence

from travel.catalog.rates import Bus
from travel.checks.finding import Rule
from travel.checks.party import Party
from travel.checks.planners_word import is_waived
from travel.messages import Text, say
from travel.model.brief import Auftrag
from travel.model.draft import Auswahl, Befund


def seats(auftrag: Auftrag, auswahl: Auswahl) -> Iterator[Befund]:
    party, transport = Party.priced(auftrag, auswahl), auswahl.transport
    rule = Rule("sitze", "transport", transport.name)
    yield from map(rule.blocks, unseated(party))
    if transport.verkehrsmittel == "bus":
        yield from rule.differs(say("Coaches"), transport.fahrzeuge, party.coaches)
    depots = {bus.standort.id: bus.standort.name for bus in (*transport.busse, *transport.flotte)}
    if len(depots) > 1:
        yield rule.blocks(
            say(
                "The coaches come from {depots}, but only one way from a depot is priced.",
                depots=", ".join(depots.values()),
            )
        )


def unseated(party: Party) -> Iterator[Text]:
    """Why the party does not fit into its coaches from the catalogue."""
    transport, auftrag = party.variante.transport, party.auftrag
    if not transport.busse:
        return
    if sum(bus.sitze for bus in party.busse) < party.heads:
        yield say(
            "{name} offers {seats} seats for {heads} people.",
            name=transport.name,
            seats=in_words(party.busse),
            heads=party.heads,
        )
    # Whether the headline's coaches will do is a must; another fleet may not do worse.
    wants_lift = any(one.wert == "hublift" for one in auftrag.anforderungen)
    need = min(max(auftrag.anfrage.rollstuehle or 0, 1), _lifted(transport.busse)) * wants_lift
    if (has := _lifted(party.busse)) < need and not is_waived(auftrag, "merkmal:hublift"):
        yield say("{has} wheelchair places, {need} needed", has=has, need=need)


def _lifted(busse: Sequence[Bus]) -> int:
    return sum(bus.rollstuhlplaetze or 1 for bus in busse if bus.hublift)


def in_words(busse: Sequence[Bus]) -> str:
    sizes = Counter(sorted((bus.sitze for bus in busse), reverse=True))
    return " + ".join(f"{count} × {size}" for size, count in sizes.items()) or "0"
