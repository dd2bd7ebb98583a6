"""Runs Typst in a folder that holds only what it may read."""

from collections.abc import Mapping
from datetime import UTC, date, datetime, time
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import typst

_HERE = Path(__file__).parent


@cache
def own_fonts() -> typst.Fonts:
    return typst.Fonts(include_system_fonts=False, font_paths=[_HERE / "fonts"])


def installed_fonts() -> typst.Fonts:
    return typst.Fonts(include_system_fonts=True, font_paths=[_HERE / "fonts"])


def to_pdf(
    template: str, files: Mapping[str, bytes], data: str, dated: date, fonts: typst.Fonts
) -> bytes:
    """The data reaches the template as a string, never as markup, and is not written to disk."""
    with TemporaryDirectory() as folder:
        return typst.compile(
            _lay_out(Path(folder), template, files),
            font_paths=fonts,
            sys_inputs={"data": data},
            timestamp=datetime.combine(dated, time(12), UTC),
        )


def to_pictures(template: str, files: Mapping[str, bytes], data: str, ppi: int) -> list[bytes]:
    """A PNG for each page."""
    with TemporaryDirectory() as folder:
        pages: bytes | list[bytes] = typst.compile(
            _lay_out(Path(folder), template, files),
            font_paths=own_fonts(),
            sys_inputs={"data": data},
            format="png",
            ppi=ppi,
        )
    return pages if isinstance(pages, list) else [pages]


def _lay_out(folder: Path, template: str, files: Mapping[str, bytes]) -> Path:
    sources = {path.name: path.read_bytes() for path in (_HERE / "templates").glob("*.typ")}
    for name, data in {**sources, **files}.items():
        (folder / name).write_bytes(data)
    return folder / template
