"""The operator's logo."""

import typst

from travel.documents.typesetting import to_pictures
from travel.messages import BadInput, say

LARGEST_MB = 5
MOST_PIXELS = 6000
PPI = 400


def _png_size(png: bytes) -> tuple[int, int]:
    return int.from_bytes(png[16:20]), int.from_bytes(png[20:24])


def width_mm(drawn: bytes) -> float:
    return _png_size(drawn)[0] / PPI * 25.4


def logo_png(logo: bytes) -> bytes:
    """The logo at its size on the letterhead. Drawing it is what shows that it can be read."""
    # A PNG of a few kilobytes can unpack to gigabytes.
    vast = logo.startswith(b"\x89PNG") and max(_png_size(logo)) > MOST_PIXELS
    if vast or len(logo) > LARGEST_MB * 2**20:
        raise BadInput(
            say(
                "The logo is larger than {largest_mb} MB or {most_pixels} pixels. Scale it down.",
                largest_mb=LARGEST_MB,
                most_pixels=MOST_PIXELS,
            )
        )
    try:
        return to_pictures("logo.typ", {"logo": logo}, "", PPI)[0]
    except typst.TypstError as error:
        raise BadInput(
            say("The logo is no readable picture. Save it as PNG, JPEG or SVG.")
        ) from error
