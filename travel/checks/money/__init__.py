"""Costs and prices, worked out afresh from the rates that a draft holds."""
