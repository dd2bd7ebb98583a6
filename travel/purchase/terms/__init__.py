"""Suppliers' rules, applied to a house's stay, a coach's days and a ticket."""
