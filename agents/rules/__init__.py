"""The installed agents, which work by rules and need no model."""
