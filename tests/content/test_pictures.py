"""A PNG looks the same in whichever mode it was saved."""

import struct
import zlib

import pytest

from game.content.pictures import read_picture

GREY, COLOUR, PALETTE, GREY_ALPHA, COLOUR_ALPHA = 0, 2, 3, 4, 6
THIRD, TWO_THIRDS = 0x5555, 0xAAAA


def words(*values):
    return struct.pack(f">{len(values)}H", *values)


def two_pixel_png(kind, depth, row, **extra):
    """Pillow cannot write most of these modes."""
    header = struct.pack(">IIBBBBB", 2, 1, depth, kind, 0, 0, 0)
    chunks = {"IHDR": header, **extra, "IDAT": zlib.compress(b"\0" + row), "IEND": b""}
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(body))
        + name.encode()
        + body
        + struct.pack(">I", zlib.crc32(name.encode() + body))
        for name, body in chunks.items()
    )


MODES = {
    "grey 2": two_pixel_png(GREY, 2, bytes([0b01_10_0000]), tRNS=words(2)),
    "grey 4": two_pixel_png(GREY, 4, b"\x5a", tRNS=words(0xA)),
    "grey 8": two_pixel_png(GREY, 8, b"\x55\xaa", tRNS=words(0xAA)),
    "grey 16": two_pixel_png(GREY, 16, words(THIRD, TWO_THIRDS), tRNS=words(TWO_THIRDS)),
    "grey and alpha 8": two_pixel_png(GREY_ALPHA, 8, b"\x55\xff\xaa\0"),
    "grey and alpha 16": two_pixel_png(GREY_ALPHA, 16, words(THIRD, 0xFFFF, TWO_THIRDS, 0)),
    "palette 1": two_pixel_png(PALETTE, 1, b"\x40", PLTE=b"\x55" * 3 + b"\xaa" * 3, tRNS=b"\xff\0"),
    "colour 8": two_pixel_png(COLOUR, 8, b"\x55" * 3 + b"\xaa" * 3, tRNS=words(0xAA) * 3),
    "colour 16": two_pixel_png(COLOUR, 16, words(THIRD) * 3 + words(0xAA01) * 3, tRNS=words(0xAA01) * 3),
    "colour and alpha 16": two_pixel_png(COLOUR_ALPHA, 16, words(*[THIRD] * 3, 0xFFFF, *[TWO_THIRDS] * 3, 0)),
}


@pytest.mark.parametrize("mode", MODES)
def test_every_mode_keeps_its_shades_and_transparency(tmp_path, mode):
    (tmp_path / "a.png").write_bytes(MODES[mode])

    assert read_picture(tmp_path / "a.png").tobytes() == bytes([85, 85, 85, 255, 170, 170, 170, 0])


def test_a_16_bit_grey_with_no_transparency_is_opaque(tmp_path):
    (tmp_path / "a.png").write_bytes(two_pixel_png(GREY, 16, words(0, TWO_THIRDS)))

    assert read_picture(tmp_path / "a.png").tobytes() == bytes([0, 0, 0, 255, 170, 170, 170, 255])
