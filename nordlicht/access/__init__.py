"""Who may do what: accounts, and the keys that stand for them. See docs/reference/server.md."""
