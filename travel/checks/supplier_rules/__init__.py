"""Suppliers' rules, worked out a second time and in exact fractions."""
