"""Signing in to Azure."""
