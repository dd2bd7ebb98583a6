"""How much a request may carry. A body is counted as it arrives."""

from fastapi import Request
from starlette.types import Message, Receive

from nordlicht.web.problems import TooLarge
from travel.mail import MOST_BYTES
from travel.messages import say

MB = 1024 * 1024
MOST_FILES = 20
MAIL, CATALOG, PLAIN, ANONYMOUS = MOST_BYTES, 500 * MB, 2 * MB, MB // 16
PHOTOS = 100 * MB
_FORM_OVERHEAD = MB


def most_for(request: Request) -> int:
    user = request.state.user
    if user is None:
        return ANONYMOUS
    if not request.headers.get("content-type", "").lower().startswith("multipart/form-data"):
        return PLAIN
    return (CATALOG if user.keeps_catalog else MAIL) + _FORM_OVERHEAD


def too_large(most: int) -> TooLarge:
    size = f"{most // MB} MB" if most >= MB else f"{most // 1024} kB"
    return TooLarge(say("What was sent exceeds the limit of {size}. Split it up.", size=size))


def limited(request: Request, receive: Receive) -> Receive:
    most, seen = most_for(request), 0
    if int(request.headers.get("content-length", 0)) > most:
        raise too_large(most)

    async def counting() -> Message:
        nonlocal seen
        message = await receive()
        seen += len(message.get("body", b""))
        if seen > most:
            raise too_large(most)
        return message

    return counting
