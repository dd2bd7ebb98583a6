"""From format 1 to 2. Each family of kinds has a module here, and each kind a line below."""

from memory.upgrades import Steps

STEPS: Steps = {}
