"""Opens what an earlier release has stored. docs/memory.md describes how."""

from memory.upgrades.steps import Steps, Upgrades
from memory.upgrades.store import UpgradedStore

__all__ = ["Steps", "UpgradedStore", "Upgrades"]
