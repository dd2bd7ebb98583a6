"""What can be looked at: a run's view, the inbox, and documents."""
