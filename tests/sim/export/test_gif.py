import random
import tracemalloc

from PIL import Image, ImageSequence

from sim.export.gif import write_gif
from sim.export.picture import to_image


def read(path):
    with Image.open(path) as gif:
        assert gif.info["loop"] == 0
        return [
            (frame.convert("RGB").tobytes(), frame.info["duration"])
            for frame in ImageSequence.Iterator(gif)
        ]


def scribbles(count):
    """One buffer, changed in place, as the core does."""
    chance = random.Random(2)
    pixels = bytearray(1024)
    for _ in range(count):
        pixels[chance.randrange(1024)] ^= chance.randrange(1, 256)
        yield pixels


def test_every_other_frame_comes_back_exactly_and_in_time(tmp_path):
    write_gif(tmp_path / "a.gif", scribbles(60), 2)
    pictures, delays = zip(*read(tmp_path / "a.gif"), strict=True)
    expected = [to_image(pixels, 2).convert("RGB").tobytes() for pixels in scribbles(60)]
    assert list(pictures) == expected[::2]
    assert sum(delays) == 1000
    assert min(delays) >= 20


def test_a_still_longer_than_any_delay_is_split(tmp_path):
    write_gif(tmp_path / "a.gif", [bytes(1024)] * (60 * 700), 1)
    assert [delay for _, delay in read(tmp_path / "a.gif")] == [600_000, 100_000]


def test_memory_does_not_grow_with_length(tmp_path):
    def peak(count):
        tracemalloc.start()
        write_gif(tmp_path / "a.gif", scribbles(count), 1)
        _, most = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return most

    assert peak(600) + 800_000 > peak(4_000)  # keeping even the bare frames would take twice that
