"""The state that a run's agents share, and the provider that guards it."""
