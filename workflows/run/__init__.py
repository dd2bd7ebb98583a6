"""A run as it is stored: its state, the changes that it allows, its events and its end."""
