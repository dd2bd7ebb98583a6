"""How a text may state a time."""

from datetime import time


def tellings(at: time, *, estimated: bool) -> list[time]:
    """An estimate may also be told as the quarter hour before or after it, whichever is nearer."""
    quarters = (time(hour, minute) for hour in range(24) for minute in (0, 15, 30, 45))
    nearest = min(quarters, key=lambda q: abs((q.hour - at.hour) * 60 + q.minute - at.minute))
    return list(dict.fromkeys((nearest, at))) if estimated else [at]
