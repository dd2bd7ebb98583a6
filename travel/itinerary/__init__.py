"""Lays a trip out: each item on a day and at a time, the legs between them, the drivers' days."""
