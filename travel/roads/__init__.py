"""Distances and driving times by road."""
