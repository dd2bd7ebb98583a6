"""From format 1 to 2. Each family of kinds has a module here, and each kind a line below."""

from memory.upgrades import Steps
from workflows.upgrades.from_1 import entries, runs

STEPS: Steps = {
    "anfrage": entries.anfrage,
    "anlass": entries.anlass,
    "entwurfstand": entries.entwurfstand,
    "ergebnis": entries.ergebnis,
    "lauf": runs.lauf,
}
