"""The operator's rates and timetables."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from nordlicht.cli import shell
from nordlicht.cli.options import Json
from nordlicht.cli.terminal import Terminal
from travel.messages import BadInput, day, euros, joined, say
from travel.model.labels import PER

if TYPE_CHECKING:
    from nordlicht.application.app import Nordlicht
    from travel.catalog.suppliers import Lieferant
    from travel.timetable import Umfang

app = typer.Typer(help="The operator's rates and timetables.", no_args_is_help=True)


@app.command("import")
def import_files(files: list[Path], as_json: Json = False) -> None:
    """Import rate sheets or a GTFS zip: all of the files, or none."""

    async def act(app: "Nordlicht", out: Terminal) -> None:
        done = await app.catalog.import_files([(path.name, shell.contents(path)) for path in files])
        for passed_over in done.uebergangen:
            out.aside(passed_over.sentence())
        one, several = out.say("row"), out.say("rows")
        lines = [f"{name}: {n} {several if n > 1 else one}" for name, n in done.zeilen.items() if n]
        if lines:
            new, updated = done.neu, done.aktualisiert
            lines.append(
                out.say("Suppliers: {new} new, {updated} updated.", new=new, updated=updated)
            )
        lines += [_timetable(out, feed) for feed in done.fahrplaene]
        if done.muster_beendet:
            lines.append(out.say("The sample catalogue is no longer used."))
        out.done(done, "\n".join(lines))

    shell.run(as_json, act)


@app.command("list")
def list_suppliers(
    search: Annotated[str, typer.Argument(help="Words of a name or a town.")] = "",
    as_json: Json = False,
) -> None:
    """List suppliers and timetables."""

    async def act(app: "Nordlicht", out: Terminal) -> None:
        page, summary = await app.catalog.suppliers(search), await app.catalog.summary()
        if page.muster:
            out.aside(out.say("This is the sample catalogue."))
        lines = [
            *(_supplier(out, one) for one in page.lieferanten),
            *(_timetable(out, feed) for feed in summary.fahrplaene),
        ]
        listed = {**dict(page), "fahrplaene": summary.fahrplaene}
        out.done(listed, "\n".join(lines) or out.say("No suppliers."))

    shell.run(as_json, act)


@app.command()
def items(
    search: Annotated[str, typer.Argument(help="Words of a name or a town.")] = "",
    near: Annotated[str | None, typer.Option(help="Those nearest to this town come first.")] = None,
    as_json: Json = False,
) -> None:
    """Find programme items, for `trip add-item`."""

    async def act(app: "Nordlicht", out: Terminal) -> None:
        from travel.places import resolve_place

        found = await app.catalog.find_items(search, [resolve_place(near)] if near else (), 20)
        lines = (
            joined([one.name, one.ort, joined([one.preis, PER[one.je]], " ")], " · ")
            for one in found
        )
        out.done(found, joined(lines, "\n") if found else say("Nothing found"))

    shell.run(as_json, act)


@app.command()
def remove(
    name: Annotated[str, typer.Argument(help="A supplier's name or id, or a timetable's name.")],
    ort: Annotated[str | None, typer.Option(help="The town, to tell namesakes apart.")] = None,
    as_json: Json = False,
) -> None:
    """Remove a supplier or a timetable. Drafts that exist stay as they are."""

    async def act(app: "Nordlicht", out: Terminal) -> None:
        gone = await app.catalog.remove(name, ort)
        names = ", ".join([*(s.name for s in gone.lieferanten), *(f.name for f in gone.fahrplaene)])
        out.done(gone, out.say("Removed: {names}.", names=names))

    shell.run(as_json, act)


@app.command()
def template(
    file: Annotated[Path, typer.Argument(help="Ends in .xlsx.")], as_json: Json = False
) -> None:
    """Write an empty Excel workbook with the four rate sheets."""

    async def act(app: "Nordlicht", out: Terminal) -> None:
        if file.suffix.lower() != ".xlsx" or file.exists():
            raise BadInput(say("Name a file that ends in .xlsx and does not exist yet."))
        shell.save(file, app.catalog.template())
        out.done({"datei": str(file)}, out.say("Wrote {file}.", file=file))

    shell.run(as_json, act)


def _supplier(out: Terminal, one: "Lieferant") -> str:
    name = f"{one.name}, {one.ort.name}" if one.ort else one.name
    span = dict.fromkeys(euros(end(one.preise))(out.sprache) for end in (min, max))
    return f"{one.id}  {one.sparte:<10}  {name}: {' – '.join(span)}"


def _timetable(out: Terminal, feed: "Umfang") -> str:
    period = " – ".join(day(end)(out.sprache) for end in (feed.von, feed.bis))
    line = f"{feed.name}: {feed.fahrten} {out.say('trips')}, {period}"
    if not feed.ausgelassen:
        return line
    why = out.say("with unusable times left out")
    return f"{line}; {feed.ausgelassen} {why}"
