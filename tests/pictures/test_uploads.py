import struct
import subprocess
import sys
import zlib
from io import BytesIO
from pathlib import Path
from random import Random

import pytest
from PIL import ExifTags, Image, ImageFile, ImageOps, PngImagePlugin

from bot.pictures import limits, palette
from bot.pictures.uploads import fitted, shape
from rules.basics.refusal import Refusal
from tests.pictures.scenes import landscape, saved

KINDS = ["PNG", "JPEG", "WEBP"]
ART = landscape((120, 80))


def background(data, columns=4, rows=3):
    return Image.open(BytesIO(fitted(data, columns, rows)))


def refusal(read, data):
    with pytest.raises(Refusal) as caught:
        read(data)
    return caught.value.code


def alike(one, other):
    return all(abs(first - second) < 12 for first, second in zip(one, other, strict=True))


@pytest.fixture
def no_decoding(monkeypatch):
    monkeypatch.setattr(ImageFile.ImageFile, "load", lambda image: pytest.fail("decoded"))


@pytest.mark.parametrize("kind", KINDS)
def test_the_shape_comes_from_the_header(kind, no_decoding):
    assert shape(saved(ART, kind)) == (120, 80)


@pytest.mark.parametrize("kind", KINDS)
def test_no_metadata_is_kept(kind):
    exif, text = Image.Exif(), PngImagePlugin.PngInfo()
    exif[ExifTags.Base.Artist] = "secret"
    text.add_text("comment", "secret")
    upload = saved(ART, kind, exif=exif, pnginfo=text, comment="secret", xmp=b"secret", icc_profile=b"secret")
    assert b"secret" in upload and b"secret" not in fitted(upload, 4, 3)
    assert [name for name, _ in background(upload).applist] == ["APP0"]


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_picture_is_turned_upright(kind, orientation):
    image, exif = Image.new("RGB", (120, 80)), Image.Exif()
    image.paste("white", (0, 0, 60, 40))
    image.paste("red", (60, 0, 120, 40))
    exif[ExifTags.Base.Orientation] = orientation
    upload = saved(image, kind, exif=exif)
    upright, result = ImageOps.exif_transpose(Image.open(BytesIO(upload))), background(upload)
    assert shape(upload) == upright.size and result.size == (320, 240)
    expected = upright.resize(result.size)
    assert all(alike(result.getpixel((x, y)), expected.getpixel((x, y))) for x in (40, 280) for y in (40, 200))


def test_broken_exif_is_ignored():
    assert background(saved(ART, exif=b"Exif\0\0nonsense")).size == (320, 240)


@pytest.mark.parametrize(
    ("mode", "colour", "kind", "expected"),
    [
        ("1", 1, "PNG", (255, 255, 255)),
        ("L", 90, "JPEG", (90, 90, 90)),
        ("LA", (90, 0), "PNG", palette.SAND),
        ("P", (200, 30, 30), "PNG", (200, 30, 30)),
        ("I;16", 0x8000, "PNG", (128, 128, 128)),
        ("CMYK", (255, 0, 0, 0), "JPEG", (0, 255, 255)),
        ("RGBA", (0, 0, 0, 0), "WEBP", palette.SAND),
        ("RGBA", (0, 0, 0, 128), "PNG", tuple(each // 2 for each in palette.SAND)),
    ],
)
def test_each_mode_keeps_its_colour(mode, colour, kind, expected):
    result = background(saved(Image.new(mode, (40, 30), colour), kind))
    assert (result.format, result.mode) == ("JPEG", "RGB") and alike(result.getpixel((99, 99)), expected)


def test_a_palettes_transparent_colour_is_flattened():
    assert alike(background(saved(Image.new("P", (9, 9)), transparency=0)).getpixel((9, 9)), palette.SAND)


@pytest.mark.parametrize("kind", ["PNG", "WEBP"])
def test_only_the_first_frame_is_kept(kind):
    red, blue = (Image.new("RGB", (40, 30), colour) for colour in ("red", "blue"))
    assert alike(background(saved(red, kind, save_all=True, append_images=[blue])).getpixel((9, 9)), (255, 0, 0))


def test_even_noise_stays_within_the_limits():
    noise = Image.frombytes("L", (1600, 1600), Random(1).randbytes(1600**2))
    data = fitted(saved(noise, compress_level=0), 50, 50)
    assert len(data) <= limits.BACKGROUND_BYTES and Image.open(BytesIO(data)).size == (1600, 1600)


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
@pytest.mark.parametrize("read", [shape, background])
@pytest.mark.parametrize("side", [5001, 10_000, 60_000])
def test_too_many_pixels_are_refused_before_decoding(read, side, no_decoding):
    small = saved(ART)
    header = b"IHDR" + struct.pack(">II", side, side) + small[24:29]
    bomb = small[:12] + header + struct.pack(">I", zlib.crc32(header)) + small[33:]
    assert refusal(read, bomb) == "picture-too-many-pixels"


@pytest.mark.parametrize("read", [shape, background])
def test_too_many_bytes_are_refused(read):
    assert refusal(read, saved(ART).ljust(limits.UPLOAD_BYTES + 1)) == "picture-too-large"


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("length", [20, 500, 900])
def test_a_truncated_file_is_refused(kind, length):
    assert refusal(background, saved(ART, kind)[:length]) == "picture-damaged"


@pytest.mark.parametrize(
    "data", [b"", b"<svg/>", *(saved(ART, kind) for kind in ("GIF", "BMP", "TIFF"))], ids=lambda data: str(data[:3])
)
def test_other_formats_are_refused(data):
    assert refusal(shape, data) == refusal(background, data) == "picture-format"


def test_the_limits_do_not_load_pillow():
    code = "import sys, bot.pictures.limits; sys.exit('PIL' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True, cwd=Path(__file__).parents[2])
