"""The reader that `training/` makes: a multilingual encoder with a head for the marks."""
