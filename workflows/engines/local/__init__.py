"""The engine for one machine: a pass runs in the process that asked for it."""
