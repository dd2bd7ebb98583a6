"""Photos as they are taken in, and as a page shows them."""

import warnings
from dataclasses import dataclass, field
from io import BytesIO

from PIL import Image, ImageCms, ImageOps

from travel.messages import BadInput, say

LARGEST_MB = 20
MOST_MEGAPIXELS = 50
SHORTEST_SIDE = 200
LONGEST_SIDE = 1800
"""Of what is kept: A4's width at about 220 pixels an inch."""
_KEPT_BYTES = 600_000
_FORMATS = ("JPEG", "PNG", "WEBP", "AVIF")


@dataclass(frozen=True)
class Picture:
    jpeg: bytes = field(repr=False)
    width: int
    height: int


def accepted(data: bytes, name: str = "") -> Picture:
    """Upright, in sRGB, scaled down, and without the camera's notes of place and time."""
    which = say('The picture "{name}"', name=name[:80]) if name else say("The picture")
    if len(data) > LARGEST_MB * 2**20:
        raise BadInput(
            say("{which} is larger than {mb} MB. Scale it down.", which=which, mb=LARGEST_MB)
        )
    vast = say(
        "{which} has more than {n} megapixels. Scale it down.", which=which, n=MOST_MEGAPIXELS
    )
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(BytesIO(data), formats=_FORMATS)
            width, height = image.size
            if width * height <= MOST_MEGAPIXELS * 10**6:
                image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
                upright = _in_srgb(ImageOps.exif_transpose(image))
    except Image.DecompressionBombError:
        raise BadInput(vast) from None
    except Exception as error:  # on a damaged file Pillow raises built-in errors of every kind
        raise BadInput(
            say("{which} cannot be read. Save it as JPEG, PNG or WebP.", which=which)
        ) from error
    if width * height > MOST_MEGAPIXELS * 10**6:
        raise BadInput(vast)
    if min(upright.size) < SHORTEST_SIDE:
        raise BadInput(
            say(
                "{which} has {width} × {height} pixels, which is too small or too narrow to "
                "print. Use one with at least {n} on each side.",
                which=which,
                width=width,
                height=height,
                n=SHORTEST_SIDE,
            )
        )
    return Picture(_jpeg(upright, _KEPT_BYTES), *upright.size)


def cropped(jpeg: bytes, width: int, height: int, most_bytes: int) -> bytes:
    """The middle of an accepted picture in this shape, with no more pixels than these."""
    image = Image.open(BytesIO(jpeg), formats=("JPEG",))
    image.draft("RGB", (width, height))
    scale = min(1.0, image.width / width, image.height / height)
    size = round(width * scale), round(height * scale)
    return _jpeg(ImageOps.fit(image, size, Image.Resampling.BILINEAR), most_bytes)


def _in_srgb(image: Image.Image) -> Image.Image:
    """What is transparent lies on white paper."""
    profile = image.info.get("icc_profile")
    if image.mode.startswith("I"):  # 16 bits of grey, which Pillow would clip to white
        image = image.point(lambda grey: grey / 256).convert("L")
    if image.has_transparency_data:
        paper = Image.new("RGBA", image.size, "white")
        image = Image.alpha_composite(paper, image.convert("RGBA")).convert("RGB")
    if profile and image.mode in ("RGB", "CMYK"):
        source = ImageCms.ImageCmsProfile(BytesIO(profile))
        if source.profile.xcolor_space.strip() == image.mode:
            srgb = ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, source, srgb, outputMode="RGB") or image
    return image.convert("RGB")


def _jpeg(image: Image.Image, most_bytes: int) -> bytes:
    image.info.clear()
    for quality in (82, 65, 45, 25, 10):
        file = BytesIO()
        image.save(file, "JPEG", quality=quality)
        if file.tell() <= most_bytes:
            break
    return file.getvalue()
