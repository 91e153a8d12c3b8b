"""Our images, read back by ImageMagick, and what the easel keeps of them."""

import base64
import math
import re
import shutil
import subprocess

import pytest

from hanzi.screens import art
from tests.glass import Glass
from tienzique.card_data import STANDARD
from tienzique.screens.faces import draw_card
from tui.drawing.art import Slab
from tui.drawing.canvas import Canvas, Rect
from tui.drawing.raster import rasterise
from tui.terminal.easel import Easel
from tui.terminal.protocols import Kitty, Sixel

CELL = (11, 23)
needs_imagemagick = pytest.mark.skipif(not shutil.which("convert"), reason="needs ImageMagick")


def raster_of(name):
    canvas = Canvas(19, 13, has_pixels=True)
    if name == "master":
        canvas.paint(canvas.area, art.master())
    else:
        draw_card(canvas, canvas.area, name, STANDARD)
    return rasterise(canvas.pictures[canvas.area], CELL)


def converted(image, old, new):
    command = ["convert", f"{old}:-", "-depth", "8", f"{new}:-"]
    return subprocess.run(command, input=image, capture_output=True, check=True).stdout


def decoded(kind, image):
    pixels = converted(converted(image, kind, "png"), "png", "rgba")  # sixel goes no other way
    return [tuple(pixels[n : n + 4]) for n in range(0, len(pixels), 4)]


@needs_imagemagick
@pytest.mark.parametrize("name", ["Q", "r9", "gE", "master"])
def test_kitty_gets_every_pixel_as_it_is(name):
    raster = raster_of(name)
    chunks = re.findall(rb"m=([01]),q=2;(.*?)\x1b\\", Kitty(CELL).encode(raster, 1))
    assert [more for more, _ in chunks] == [b"1"] * (len(chunks) - 1) + [b"0"]
    image = base64.b64decode(b"".join(chunk for _, chunk in chunks))
    assert decoded("png", image) == [raster.colours[pixel] for pixel in raster.pixels]


@needs_imagemagick
@pytest.mark.parametrize("name", ["Q", "r9", "gE", "master"])
def test_sixel_has_every_ink_in_place_and_only_a_vt340s_colours(name):
    raster = raster_of(name)
    image = Sixel(CELL).encode(raster, 1)
    assert max(map(int, re.findall(rb"#(\d+)", image))) < 16
    for pixel, theirs in set(zip(raster.pixels, decoded("sixel", image), strict=True)):
        ours = raster.colours[pixel]
        if ours[3] > 127:
            assert math.dist(ours[:3], theirs[:3]) < (4 if ours in raster.inks else 90)


def framed(*colours):
    canvas = Canvas(40, 10, has_pixels=True)
    for x, colour in enumerate(colours):
        canvas.paint(Rect(10 * x, 0, 10, 9), (Slab((colour, 0, 0)),))
    return canvas


def put_up(easel):
    while easel.make_one():
        pass
    return easel.put_up_ready()


def test_images_are_forgotten_oldest_first_but_never_one_that_is_in_sight():
    easel, sent = Easel(Kitty((2, 4))), b""
    for colour in range(1, 200):
        sent += easel.take_down(framed(0, colour))
        sent += put_up(easel)
    forgotten = list(map(int, re.findall(rb"a=d,d=I,i=(\d+)", sent)))
    assert forgotten == list(range(2, 2 + len(forgotten)))
    assert 200 - len(forgotten) <= 20 and sent.count(b"a=t") == 200


def test_a_picture_comes_back_however_many_others_have_been_forgotten_meanwhile():
    easel, glass = Easel(Kitty((2, 4))), Glass(40, 10, (2, 4))
    for colour in range(1, 60):
        for frame in framed(0, colour), framed(0, 99, colour - 1):
            sent = (easel.take_down(frame) + put_up(easel)).decode()
            for command in re.findall(r"\x1b(_G.*?)\x1b\\", sent):
                glass.take_string(command)
            assert len(glass.placements) == len(frame.pieces((99, 99)))
    assert len(glass.images) <= 20


@pytest.mark.parametrize("protocol", [Kitty, Sixel])
def test_a_picture_is_taken_down_before_the_one_in_its_place_is_made(protocol):
    easel = Easel(protocol((2, 4)))
    assert not easel.take_down(framed(1)) and put_up(easel)
    assert easel.take_down(framed(2)) == easel.protocol.hide(1, Rect(0, 0, 10, 9))
    assert not easel.is_done
