"""The trip is the one that was asked for, and it can be travelled."""
