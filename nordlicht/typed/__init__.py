"""Values as people type them into a command or a form."""
