"""What any request can be asked, signed in or not."""

from fastapi import Request

from nordlicht.access.gate import Gate
from nordlicht.application.app import Nordlicht
from travel.messages import Sprache

LANGUAGE_COOKIE = "sprache"
SESSION_COOKIE = "nordlicht_session"


def nordlicht_of(request: Request) -> Nordlicht:
    nordlicht: Nordlicht = request.app.state.nordlicht
    return nordlicht


def gate_of(request: Request) -> Gate:
    gate: Gate = request.app.state.gate
    return gate


def is_api(request: Request) -> bool:
    return f"{request.scope['path']}/".startswith("/api/")


def is_encrypted(request: Request) -> bool:
    return origin_of(request).startswith("https://")


def origin_of(request: Request) -> str:
    """The server's address as the browser knows it."""
    return nordlicht_of(request).settings.server.url or str(request.base_url).rstrip("/")


def address_of(request: Request) -> str:
    return request.client.host if request.client else ""


def language(request: Request) -> Sprache:
    """The one chosen on a page, else the first that the client asks for, else the setting."""
    asked = request.headers.get("accept-language", "").split(",")
    for tag in (request.cookies.get(LANGUAGE_COOKIE, ""), *asked):
        match tag.strip()[:2].lower():
            case "de":
                return "de"
            case "en":
                return "en"
    return nordlicht_of(request).settings.language
