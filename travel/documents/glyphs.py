"""Finds fonts for all that a document says, so that no letter is printed as an empty box."""

import re
import unicodedata

import typst

from travel.documents.typesetting import installed_fonts, own_fonts
from travel.messages import BadInput, say

_SURE = re.compile("[\n -~\xa0-\u017f–—‘’‚“”„…€]")


def fonts_for(text: str) -> typst.Fonts:
    """The machine's fonts are searched only for what the package's own lack."""
    letters = list(dict.fromkeys(_SURE.sub("", text)))
    if _prints(letters, own_fonts()):
        return own_fonts()
    fonts = installed_fonts()
    if _prints(letters, fonts):
        return fonts
    letter = next(one for one in letters if not _prints([one], fonts))
    at = text.index(letter)
    raise BadInput(
        say(
            'No font here can print "{letter}" ({code}) in "{words}". Install one that can, such '
            "as Noto Sans, or change those words. The Word file can be exported as it is.",
            letter=letter,
            code=f"U+{ord(letter):04X} {unicodedata.name(letter, '')}".strip(),
            words=text[max(0, at - 20) : at].split("\n")[-1] + text[at : at + 20].split("\n")[0],
        )
    )


def _prints(letters: list[str], fonts: typst.Fonts) -> bool:
    """PDF/A forbids a missing glyph, so Typst refuses to write one."""
    shown = " ".join(one for one in letters if unicodedata.category(one) != "Cf")
    if not shown:
        return True
    try:
        typst.compile(
            b"#sys.inputs.data",
            font_paths=fonts,
            sys_inputs={"data": shown},
            pdf_standards=["a-2b"],
        )
    except typst.TypstError:
        return False
    return True
