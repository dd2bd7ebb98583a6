"""A line that rests on a supplier's quote."""

from travel.checks.charge import Charge, units
from travel.checks.party import Party
from travel.checks.trip.quotes import Use, quote_for


def quoted(party: Party, use: Use, blank: Charge) -> Charge:
    """`blank` with the supplier's price for this party, and the supplier's word on the EU."""
    quote = quote_for(party, use) or use.quote
    heads = party.takers(use.item).heads if use.item else party.heads
    share = blank.outside_eu if quote.ausserhalb_eu is None else quote.ausserhalb_eu
    return blank._replace(amount=quote.preis * units(quote.je, heads), outside_eu=share)
