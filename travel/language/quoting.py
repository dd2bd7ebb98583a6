"""Finds what a model claims to quote."""

import re

LONGEST_QUOTE = 1000


def locate(quote: str, text: str) -> slice | None:
    """Letter case and line breaks may differ. "2 Personen" is not found in "42 Personen"."""
    words = quote.split()
    if not words or len(quote) > LONGEST_QUOTE:
        return None
    body = r"\s+".join(map(re.escape, words))
    before = r"(?<!\w)(?<!\d[.,])" if words[0][0].isalnum() else ""
    after = r"(?!\w|[.,]\d)" if words[-1][-1].isalnum() else ""
    found = re.search(before + body + after, text, re.IGNORECASE)
    return slice(*found.span()) if found else None
