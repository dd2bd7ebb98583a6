"""Reads what a mail says of its sender, and matches that with the customer's record."""

from travel.signature.names import person_of
from travel.signature.proposal import Vorschlag, proposed
from travel.signature.record import completed, contact_for

__all__ = ["Vorschlag", "completed", "contact_for", "person_of", "proposed"]
