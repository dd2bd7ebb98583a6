"""The way to the identity provider, and back."""

import logging
import secrets
from datetime import timedelta
from typing import Annotated
from urllib.parse import quote, unquote

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import RedirectResponse

from nordlicht.access.oidc import Identity, Provider, ProviderFailed
from nordlicht.web import cookies
from nordlicht.web.context import gate_of, origin_of
from nordlicht.web.sign_in import admitted, own_path, turned_away
from travel.messages import Refused

log = logging.getLogger(__name__)

_COOKIE, _PATIENCE = "nordlicht_oidc", timedelta(minutes=15)
_CALLBACK = "/sign-in/oidc/callback"


def routes(provider: Provider) -> APIRouter:
    router = APIRouter(include_in_schema=False)

    @router.get("/sign-in/oidc")
    async def leave(request: Request, back: Annotated[str, Query(alias="next")] = "/") -> Response:
        secret = secrets.token_urlsafe(32)
        try:
            address = await provider.address(secret, origin_of(request) + _CALLBACK)
        except ProviderFailed as failure:
            return _failed(failure, back)
        response = RedirectResponse(address, 303)
        kept = f"{secret}.{quote(own_path(back), safe='')}"
        cookies.keep(request, response, _COOKIE, kept, _PATIENCE)
        return response

    @router.get(_CALLBACK)
    async def come_back(request: Request, state: str = "", code: str = "") -> Response:
        secret, _, back = cookies.read(request, _COOKIE).partition(".")
        try:
            who = await provider.identity(secret, origin_of(request) + _CALLBACK, state, code)
            response = await _admit(request, who, unquote(back))
        except ProviderFailed as failure:
            response = _failed(failure, unquote(back))
        cookies.drop(request, response, _COOKIE)
        return response

    return router


async def _admit(request: Request, who: Identity, back: str) -> Response:
    try:
        account = await gate_of(request).by_provider(who.subject, who.name, who.grant)
    except Refused:
        return turned_away("name_taken", back)
    return await admitted(request, account, back) if account else turned_away("no_role", back)


def _failed(failure: ProviderFailed, back: str) -> Response:
    log.warning("A sign-in at the provider failed", extra={"error": str(failure)})
    return turned_away("provider", back)
