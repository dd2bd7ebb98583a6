"""The German translations. `python -m scripts.messages` keeps their file in step with the code."""

from functools import cache
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

FILE = Path(__file__).with_name("de.po")


@cache
def german() -> GNUTranslations:
    compiled = BytesIO()
    with FILE.open("rb") as file:
        write_mo(compiled, read_po(file))
    return GNUTranslations(BytesIO(compiled.getvalue()))
