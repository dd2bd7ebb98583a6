"""Stores as a release wrote them, with what that release showed of them. Never write one again.

`format-N/` holds a SQLite file, the same records as the release copied them to Cosmos DB, and a
manifest. The manifest names each run for its state, and holds what `observed.py` saw of it.
"""
