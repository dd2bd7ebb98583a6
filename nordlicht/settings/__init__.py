"""The settings, section by section. See docs/settings.md."""
