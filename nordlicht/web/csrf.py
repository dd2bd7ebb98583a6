"""A browser's change counts only if it comes from one of our own pages."""

import hmac
import secrets

from fastapi import Request, Response

from nordlicht.access.keys import digest
from nordlicht.web import cookies
from nordlicht.web.context import SESSION_COOKIE
from travel.mail import MOST_BYTES
from travel.messages import say
from workflows.errors import NotAllowed

FIELD, HEADER = "csrf", "x-csrf-token"
_VISIT_COOKIE = "nordlicht_visit"


def csrf_token(request: Request) -> str:
    """Bound to the session, or before sign-in to a cookie of its own."""
    secret = cookies.read(request, SESSION_COOKIE) or cookies.read(request, _VISIT_COOKIE)
    if not secret:
        if not hasattr(request.state, "visit"):
            request.state.visit = secrets.token_urlsafe(32)
        secret = request.state.visit
    return digest(f"csrf {secret}")


def remember_visit(request: Request, response: Response) -> None:
    if hasattr(request.state, "visit"):
        cookies.keep(request, response, _VISIT_COOKIE, request.state.visit)


async def check(request: Request) -> None:
    """No browser adds a bearer token by itself, so a request with one needs no more."""
    if request.method in ("GET", "HEAD") or request.state.by_token:
        return
    # This first reading is the one that routes get. They name the limit of a text better.
    given = request.headers.get(HEADER) or (await request.form(max_part_size=MOST_BYTES)).get(FIELD)
    ours = request.headers.get("sec-fetch-site", "none") in ("same-origin", "none")
    expected = csrf_token(request)
    if not (
        ours and isinstance(given, str) and hmac.compare_digest(digest(given), digest(expected))
    ):
        raise NotAllowed(
            say("The form has expired or comes from another site. Load the page again and repeat.")
        )
