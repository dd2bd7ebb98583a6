"""Runs the whole workflow with no account, file or network. See docs/reference/testing.md."""

from memory.clock import FixedClock
from memory.stores.in_memory import InMemoryStore
from nordlicht.testing.sandbox import sandbox
from nordlicht.testing.scripted import Call, ScriptedModel, Step

__all__ = ["Call", "FixedClock", "InMemoryStore", "ScriptedModel", "Step", "sandbox"]
