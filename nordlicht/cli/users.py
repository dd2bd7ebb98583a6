"""Accounts and tokens for the server."""

import sys
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Annotated, Any

import typer

from nordlicht.access.user import ROLES
from nordlicht.cli import shell
from nordlicht.cli.options import Json
from nordlicht.cli.serve import PORT
from nordlicht.cli.terminal import Terminal
from travel.messages import BadInput, say

if TYPE_CHECKING:
    from nordlicht.access.reports import AccountReport
    from nordlicht.application.users import Users

app = typer.Typer(help="Who may use the server: accounts, links and tokens.", no_args_is_help=True)

Name = Annotated[str, typer.Argument(help="A mail address or one word.")]
Roles = Annotated[list[str], typer.Option("--role", help=f"{', '.join(ROLES)}; repeat for more.")]
Mandants = Annotated[
    list[str] | None, typer.Option("--mandant", "-m", help="A customer; repeat for more.")
]
Everyone = Annotated[bool, typer.Option("--all-mandants", help="Every customer, future ones too.")]


@app.command()
def add(
    name: Name,
    roles: Roles,
    mandants: Mandants = None,
    everyone: Everyone = False,
    as_json: Json = False,
) -> None:
    """Add an account. Then give it a password, a link or a token."""

    async def act(users: "Users", out: Terminal) -> None:
        _show(out, await users.add(name, **_grant(roles, mandants, everyone)))

    _with_users(as_json, act)


@app.command("set")
def set_rights(
    name: Name,
    roles: Roles,
    mandants: Mandants = None,
    everyone: Everyone = False,
    as_json: Json = False,
) -> None:
    """Replace an account's roles and customers."""

    async def act(users: "Users", out: Terminal) -> None:
        _show(out, await users.set(name, **_grant(roles, mandants, everyone)))

    _with_users(as_json, act)


@app.command("list")
def list_users(as_json: Json = False) -> None:
    """List the accounts."""

    async def act(users: "Users", out: Terminal) -> None:
        accounts = await users.all()
        lines = "\n".join(_line(out, account) for account in accounts)
        out.done(accounts, lines or out.say("No accounts."))

    _with_users(as_json, act)


@app.command()
def remove(name: Name, as_json: Json = False) -> None:
    """Remove an account with its sessions, links and tokens."""

    async def act(users: "Users", out: Terminal) -> None:
        await users.remove(name)
        out.done({"removed": name}, out.say("Removed {name}.", name=name))

    _with_users(as_json, act)


@app.command()
def password(name: Name, as_json: Json = False) -> None:
    """Set a password, asked for or read from standard input. Ends the account's sessions."""
    if sys.stdin.isatty():
        given = typer.prompt("Password", hide_input=True, confirmation_prompt=True, err=True)
    else:
        given = sys.stdin.readline().rstrip("\r\n")

    async def act(users: "Users", out: Terminal) -> None:
        _show(out, await users.set_password(name, given))

    _with_users(as_json, act)


@app.command()
def link(
    name: Name,
    port: Annotated[int, typer.Option(help="The server's, unless server.url is set.")] = PORT,
    as_json: Json = False,
) -> None:
    """Print a link that signs in once, within a day."""

    async def act(users: "Users", out: Terminal) -> None:
        made = await users.link(name, port=port)
        out.done(made, made.url)

    _with_users(as_json, act)


@app.command()
def token(
    name: Name,
    label: Annotated[str, typer.Option(help="What it is for.")] = "",
    days: Annotated[int, typer.Option(help="How long it lasts.")] = 365,
    as_json: Json = False,
) -> None:
    """Print a new API token. It is shown this once."""

    async def act(users: "Users", out: Terminal) -> None:
        made = await users.token(name, label=label, days=days)
        out.done(made, made.token)

    _with_users(as_json, act)


@app.command()
def tokens(name: Name, as_json: Json = False) -> None:
    """List an account's tokens."""

    async def act(users: "Users", out: Terminal) -> None:
        found = await users.tokens(name)
        lines = (f"{t.id}  {out.say('until')} {t.expires:%Y-%m-%d}  {t.label}" for t in found)
        out.done(found, "\n".join(lines) or out.say("No tokens."))

    _with_users(as_json, act)


@app.command()
def revoke(
    name: Name,
    token: Annotated[str, typer.Argument(metavar="ID", help="As `users tokens` lists it.")],
    as_json: Json = False,
) -> None:
    """Revoke a token."""

    async def act(users: "Users", out: Terminal) -> None:
        await users.revoke(name, token)
        out.done({"revoked": token}, out.say("Revoked {token}.", token=token))

    _with_users(as_json, act)


def _with_users(as_json: bool, action: Callable[["Users", Terminal], Awaitable[None]]) -> None:
    shell.run(as_json, lambda app, out: action(app.users, out))


def _grant(roles: list[str], mandants: list[str] | None, everyone: bool) -> dict[str, Any]:
    if everyone == bool(mandants):
        raise BadInput(say("Either name customers with --mandant, or give --all-mandants."))
    return {"roles": roles, "mandants": mandants or None}


def _show(out: Terminal, account: "AccountReport") -> None:
    out.done(account, _line(out, account))


def _line(out: Terminal, account: "AccountReport") -> str:
    seen = out.say("all customers") if account.mandants is None else " ".join(account.mandants)
    return f"{account.name}  {'+'.join(account.roles)}  {seen}"
