"""Lets the owner of a new server in, with no set-up."""

from contextlib import suppress

from nordlicht.access.gate import Gate
from nordlicht.access.keys import Issued
from nordlicht.access.user import ROLES, Grant
from travel.messages import Refused

FIRST_USER = "admin"


async def first_link(gate: Gate) -> Issued | None:
    """None once there is a password or a second account, so that logs stop holding a way in."""
    if not await gate.accounts.all():
        with suppress(Refused):  # another replica was first
            await gate.add_user(FIRST_USER, Grant(roles=frozenset(ROLES), mandants=None))
    match await gate.accounts.all():
        case [only] if only.user.name == FIRST_USER and not (only.password or only.subject):
            return await gate.issue_link(FIRST_USER)
    return None
