"""Accounts and tokens for the server."""

import sys
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Annotated

import typer

from nordlicht.access.user import ROLES, Grant
from nordlicht.cli import shell
from nordlicht.cli.options import Json
from nordlicht.cli.serve import PORT
from nordlicht.cli.terminal import Terminal
from travel.messages import BadInput, say

if TYPE_CHECKING:
    from nordlicht.access.accounts import Account
    from nordlicht.access.gate import Gate
    from nordlicht.application.app import Nordlicht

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

    async def act(gate: "Gate", out: Terminal) -> None:
        _show(out, await gate.add_user(name, _grant(roles, mandants, everyone)))

    _at_gate(as_json, act)


@app.command("set")
def set_rights(
    name: Name,
    roles: Roles,
    mandants: Mandants = None,
    everyone: Everyone = False,
    as_json: Json = False,
) -> None:
    """Replace an account's roles and customers."""

    async def act(gate: "Gate", out: Terminal) -> None:
        _show(out, await gate.regrant(name, _grant(roles, mandants, everyone)))

    _at_gate(as_json, act)


@app.command("list")
def list_users(as_json: Json = False) -> None:
    """List the accounts."""
    from nordlicht.access.reports import AccountReport

    async def act(gate: "Gate", out: Terminal) -> None:
        accounts = await gate.accounts.all()
        lines = "\n".join(_line(out, account) for account in accounts)
        out.done([*map(AccountReport.of, accounts)], lines or out.say("No accounts."))

    _at_gate(as_json, act)


@app.command()
def remove(name: Name, as_json: Json = False) -> None:
    """Remove an account with its sessions, links and tokens."""

    async def act(gate: "Gate", out: Terminal) -> None:
        await gate.remove_user(name)
        out.done({"removed": name}, out.say("Removed {name}.", name=name))

    _at_gate(as_json, act)


@app.command()
def password(name: Name, as_json: Json = False) -> None:
    """Set a password, asked for or read from standard input. Ends the account's sessions."""
    if sys.stdin.isatty():
        given = typer.prompt("Password", hide_input=True, confirmation_prompt=True, err=True)
    else:
        given = sys.stdin.readline().rstrip("\r\n")

    async def act(gate: "Gate", out: Terminal) -> None:
        await gate.set_password(name, given)
        _show(out, await gate.accounts.get(name))

    _at_gate(as_json, act)


@app.command()
def link(
    name: Name,
    port: Annotated[int, typer.Option(help="The server's, unless server.url is set.")] = PORT,
    as_json: Json = False,
) -> None:
    """Print a link that signs in once, within a day."""
    from nordlicht.access.gate import Gate
    from nordlicht.access.reports import NewLink

    async def act(app: "Nordlicht", out: Terminal) -> None:
        issued = await Gate(app.store, app.clock).issue_link(name)
        made = NewLink.issued(issued, app.settings.server.url or f"http://127.0.0.1:{port}")
        out.done(made, made.url)

    shell.run(as_json, act)


@app.command()
def token(
    name: Name,
    label: Annotated[str, typer.Option(help="What it is for.")] = "",
    days: Annotated[int, typer.Option(help="How long it lasts.")] = 365,
    as_json: Json = False,
) -> None:
    """Print a new API token. It is shown this once."""
    from nordlicht.access.reports import NewToken

    async def act(gate: "Gate", out: Terminal) -> None:
        made = NewToken.issued(await gate.issue_token(name, label, days))
        out.done(made, made.token)

    _at_gate(as_json, act)


@app.command()
def tokens(name: Name, as_json: Json = False) -> None:
    """List an account's tokens."""
    from nordlicht.access.reports import TokenReport

    async def act(gate: "Gate", out: Terminal) -> None:
        found = [TokenReport.of(key) for key in await gate.tokens(name)]
        lines = (f"{t.id}  {out.say('until')} {t.expires:%Y-%m-%d}  {t.label}" for t in found)
        out.done(found, "\n".join(lines) or out.say("No tokens."))

    _at_gate(as_json, act)


@app.command()
def revoke(
    name: Name,
    token: Annotated[str, typer.Argument(metavar="ID", help="As `users tokens` lists it.")],
    as_json: Json = False,
) -> None:
    """Revoke a token."""

    async def act(gate: "Gate", out: Terminal) -> None:
        await gate.revoke_token(name, token)
        out.done({"revoked": token}, out.say("Revoked {token}.", token=token))

    _at_gate(as_json, act)


def _at_gate(as_json: bool, action: Callable[["Gate", Terminal], Awaitable[None]]) -> None:
    from nordlicht.access.gate import Gate

    shell.run(as_json, lambda app, out: action(Gate(app.store, app.clock), out))


def _grant(roles: list[str], mandants: list[str] | None, everyone: bool) -> Grant:
    if everyone == bool(mandants):
        raise BadInput(say("Either name customers with --mandant, or give --all-mandants."))
    return Grant.model_validate({"roles": roles, "mandants": mandants or None})


def _show(out: Terminal, account: "Account") -> None:
    from nordlicht.access.reports import AccountReport

    out.done(AccountReport.of(account), _line(out, account))


def _line(out: Terminal, account: "Account") -> str:
    user = account.user
    mandants = out.say("all customers") if user.visible is None else " ".join(user.visible)
    return f"{user.name}  {'+'.join(role for role in ROLES if role in user.roles)}  {mandants}"
