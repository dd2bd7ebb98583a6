"""The one step from marks to values, whichever reader gave the marks."""
