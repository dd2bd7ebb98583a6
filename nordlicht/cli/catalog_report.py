"""The catalogue, and what an import does to it, in the terminal."""

import sys
from tempfile import TemporaryFile
from typing import TYPE_CHECKING

from nordlicht.cli.terminal import Terminal, as_json
from travel.messages import day, joined, plural, say

if TYPE_CHECKING:
    from nordlicht.catalog import Catalog, Imported
    from travel.catalog.comparing import Difference
    from travel.catalog.suppliers import Lieferant
    from travel.timetable import Umfang

_LINES_AT_ONCE = 500


def imported(out: Terminal, done: "Imported") -> None:
    for passed_over in done.uebergangen:
        out.aside(passed_over.sentence())
    if done.vorschau and not out.as_json:
        _differences(out, done)
    elif not out.as_json:
        _differences(out, done, aside=True)
    one, several = out.say("row"), out.say("rows")
    lines = [f"{name}: {n} {several if n > 1 else one}" for name, n in done.zeilen.items() if n]
    if done.neu or done.aktualisiert:
        new, updated = done.neu, done.aktualisiert
        lines.append(out.say("Suppliers: {new} new, {updated} updated.", new=new, updated=updated))
    if gone := done.zeilen_entfernt:
        lines.append(plural("{n} row is removed.", "{n} rows are removed.", gone)(out.sprache))
    lines += [_timetable(out, feed) for feed in done.fahrplaene]
    if done.vorschau:
        lines.append(
            out.say(
                "Nothing was stored. To import this, add --stand {stand} in place of --preview.",
                stand=done.stand,
            )
        )
    elif done.muster_beendet:
        lines.append(out.say("The sample catalogue is no longer used."))
    out.done(done, "\n".join(lines))
    for warning in done.warnungen:
        out.aside(warning, "yellow")
    if kept := done.zeilen_behalten:
        out.aside(
            plural(
                "{n} stored row that the files lack stays. --remove rows removes it.",
                "{n} stored rows that the files lack stay. --remove rows removes them.",
                kept,
            )
        )
    if done.aenderung and not out.as_json:
        out.aside(say("To take it back: nordlicht catalog undo {id}", id=done.aenderung))


async def listing(out: Terminal, catalog: "Catalog", search: str) -> None:
    summary = await catalog.summary()
    if summary.muster:
        out.aside(out.say("This is the sample catalogue."))
    if out.as_json:
        await _as_json(catalog, search, muster=summary.muster, fahrplaene=summary.fahrplaene)
        return
    lines = await catalog.map_suppliers(search, lambda one: _supplier(out, one))
    lines += [_timetable(out, feed) for feed in summary.fahrplaene]
    for at in range(0, len(lines), _LINES_AT_ONCE):
        out.line("\n".join(lines[at : at + _LINES_AT_ONCE]))
    if not lines:
        out.line(out.say("No suppliers."))


async def _as_json(catalog: "Catalog", search: str, **rest: object) -> None:
    """Suppliers are read town by town and printed by name, so they wait in a file."""
    with TemporaryFile() as spool:

        def put_aside(one: "Lieferant") -> tuple[int, int]:
            return spool.tell(), spool.write(as_json(one).encode())

        places = await catalog.map_suppliers(search, put_aside)
        sys.stdout.write('{"lieferanten": [')
        for number, (at, size) in enumerate(places):
            spool.seek(at)
            sys.stdout.write((", " if number else "") + spool.read(size).decode())
    sys.stdout.write(f"], {as_json({'gesamt': len(places), **rest})[1:]}\n")


def _differences(out: Terminal, done: "Imported", *, aside: bool = False) -> None:
    """Beside the report of an import, so that what scripts read of it stays as it was."""
    from travel.catalog.comparing import FATES

    write = out.aside if aside else out.line
    for one in done.unterschiede:
        write(joined([FATES[one.art], _called(one)], ": "))
        for row in one.zeilen if done.vorschau or one.art != "neu" else ():
            write(joined(["", FATES[row.art], row.zeile, row.values()], "  "))
    if done.weitere:
        write(say("… and {rest} more.", rest=done.weitere))
    for feed in done.fahrplaene_ersetzt:
        write(joined([FATES["ersetzt"], _timetable(out, feed)], ": "))


def _called(one: "Difference") -> str:
    return f"{one.name}, {one.ort}" if one.ort else one.name


def _supplier(out: Terminal, one: "Lieferant") -> str:
    name = f"{one.name}, {one.ort.name}" if one.ort else one.name
    span = (one.priced(end)(out.sprache) for end in sorted({min(one.preise), max(one.preise)}))
    return f"{one.id}  {one.sparte:<10}  {name}: {' – '.join(span)}"


def _timetable(out: Terminal, feed: "Umfang") -> str:
    period = " – ".join(day(end)(out.sprache) for end in (feed.von, feed.bis))
    line = f"{feed.name}: {feed.fahrten} {out.say('trips')}, {period}"
    if not feed.ausgelassen:
        return line
    why = out.say("with unusable times left out")
    return f"{line}; {feed.ausgelassen} {why}"
