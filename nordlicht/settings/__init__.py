"""The settings, section by section. See docs/reference/settings.md."""
