"""Prices the combinations that the searches allow, and chooses one."""

from travel.costing.alternatives import pick
from travel.costing.binding import bind
from travel.costing.offer import choose

__all__ = ["bind", "choose", "pick"]
