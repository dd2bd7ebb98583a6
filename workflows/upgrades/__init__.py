"""What has changed in stored bodies from each format to the next.

A step works on plain JSON and imports no model, since models go on changing and its input does not.
"""

from memory.stores.records import Body
from memory.upgrades import Upgrades
from workflows.upgrades import from_1


def _reprieved(before: Body, after: Body) -> bool:
    """While `ablauf_offen`, records of a run that has no end may still carry one."""
    was_ending = before.get("laeuft_ab") or before.get("ablauf_offen") == "ja"
    return bool(was_ending) and not after.get("laeuft_ab")


UPGRADES = Upgrades({1: from_1.STEPS}, run_kind="lauf", reprieved=_reprieved)
