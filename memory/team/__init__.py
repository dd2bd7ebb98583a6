"""The state that a run's agents share. `memory.provider` guards it."""
