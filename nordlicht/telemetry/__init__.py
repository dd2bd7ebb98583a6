"""Logs and traces, both without a customer's text."""
