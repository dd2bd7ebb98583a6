"""German and English as people type them: once, for all that reads."""
