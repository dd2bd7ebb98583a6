"""Says what each passage of a text is to the trip. `training/marks.md` explains the tags."""
