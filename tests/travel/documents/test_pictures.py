from io import BytesIO

import pytest
from PIL import Image

from travel.documents.pictures import accepted
from travel.messages import BadInput


def saved(image, kind="PNG", **options):
    file = BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def opened(picture):
    return Image.open(BytesIO(picture.jpeg))


def test_a_phones_photo_is_turned_upright_scaled_and_loses_its_notes():
    notes = Image.Exif()
    notes[0x0112], notes[0x010F] = 6, "Secret camera"
    photo = Image.new("RGB", (2400, 600), "blue")
    picture = accepted(saved(photo, "JPEG", exif=notes, comment="Secret remark"))
    assert (picture.width, picture.height) == opened(picture).size == (450, 1800)
    assert b"Secret" not in picture.jpeg


@pytest.mark.parametrize(
    ("mode", "colour", "kind", "shown"),
    [
        ("RGBA", (0, 0, 0, 0), "PNG", (255, 255, 255)),
        ("I;16", 32896, "PNG", (128, 128, 128)),
        ("CMYK", (0, 255, 255, 0), "JPEG", (255, 0, 0)),
        ("RGB", (0, 0, 255), "WEBP", (0, 0, 255)),
    ],
)
def test_a_picture_keeps_the_colour_that_it_shows(mode, colour, kind, shown):
    picture = accepted(saved(Image.new(mode, (200, 200), colour), kind))
    assert opened(picture).getpixel((9, 9)) == pytest.approx(shown, abs=3)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"%PDF-1.7", "cannot be read"),
        (lambda: saved(Image.linear_gradient("L"), "JPEG")[:900], "cannot be read"),
        (lambda: bytes(21 * 2**20), "larger than 20 MB"),
        (lambda: saved(Image.new("1", (9000, 6000))), "more than 50 megapixels"),
        (lambda: saved(Image.new("RGB", (300, 90))), "300 × 90 pixels"),
    ],
)
def test_a_bad_picture_is_refused_by_name_with_its_cause(make, cause):
    with pytest.raises(BadInput, match=f'"haus.jpg".*{cause}'):
        accepted(make(), "haus.jpg")
