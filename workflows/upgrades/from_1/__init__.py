"""From format 1 to 2. Each family of kinds has a module here, and each kind a line below."""

from memory.upgrades import Steps
from workflows.upgrades.from_1 import runs

STEPS: Steps = {"lauf": runs.lauf}
