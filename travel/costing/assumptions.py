"""For the customer: what was assumed."""

from collections.abc import Iterator

from travel.costing.choice import Combination
from travel.messages import Text, say
from travel.model.labels import VERPFLEGUNG
from travel.purchase.lodging import Booking


def assumptions(chosen: Combination) -> Iterator[Text]:
    bundle, auftrag, transport = chosen.bundle, chosen.bundle.auftrag, chosen.bundle.transport
    yield from auftrag.annahmen
    for booking in bundle.bookings:
        yield from _board(booking)
    if any(v.anforderung.von == "annahme" and v.stand == "erfuellt" for v in chosen.verdicts):
        yield say("The kind of lodging was chosen to suit the group.")
    for booking in bundle.bookings:
        yield from _rooms(booking)
    if transport.busse and sum(bus.sitze for bus in transport.busse) < auftrag.personen:
        yield say(
            "The coaches seat {seats} travellers. For more, the price of their tier holds.",
            seats=sum(bus.sitze for bus in transport.busse),
        )
    if transport.strecke and transport.strecke.geschaetzt and not transport.angebot:
        yield say("The distance is an estimate.")
    if any(way and way.vorlaeufig for way in (transport.hinfahrt, transport.rueckfahrt)):
        yield say("Travel times are provisional.")


def _board(booking: Booking) -> Iterator[Text]:
    asked = booking.quartier.verpflegung or booking.auftrag.anfrage.verpflegung
    board = booking.option.verpflegung
    if (asked, board) == ("ohne", "fruehstueck"):
        yield say("The house has no room-only price; breakfast is included.")
    elif asked is None:
        yield say("No board was specified, so the price is for {board}.", board=VERPFLEGUNG[board])


def _rooms(booking: Booking) -> Iterator[Text]:
    auftrag = booking.auftrag
    if booking.singles(auftrag.personen_preis) > booking.quartier.einzelzimmer:
        yield say("The house has only double rooms; the traveller left over is given a single.")
    has_rate = any(spell.saison.kind_bis_alter is not None for spell in booking.stay)
    if has_rate and auftrag.anfrage.kinder and all(one.alter is None for one in auftrag.klassen):
        yield say("The children's ages are not known; adult prices apply.")
