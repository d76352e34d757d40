"""What it costs to draw and encode a map's picture: `python -m benchmarks.pictures`."""

import threading
import time
from statistics import median

from bot.pictures.cache import CACHES
from bot.pictures.drawing import draw
from bot.pictures.uploads import fitted
from bot.pictures.window import window_for
from tests.pictures.scenes import crowd, ground, landscape, saved


def _forget():
    for cache in CACHES:
        cache.clear()


def _cost(views, background=None, *, whole=False, cold=False):
    """The median in processor time. The first third of the views only warms the caches."""
    _forget()
    seconds, sizes = [], []
    for view in views:
        if cold:
            _forget()
        # As if read from the database: a new object has no hash yet.
        art = background and bytes(bytearray(background))
        start = time.process_time()
        drawing = draw(view, art, whole=whole)
        seconds.append(time.process_time() - start)
        sizes.append(len(drawing.data))
    seconds = sorted(seconds[len(seconds) // 3 :])
    slow = seconds[len(seconds) * 95 // 100]
    return f"{median(seconds) * 1000:.1f} ms (95%: {slow * 1000:.1f}), {median(sizes) / 1000:.0f} kB"


def _longest_stall(work):
    """The most processor time that a worker thread uses while this one cannot run."""
    worker = threading.Thread(target=work)
    longest, before = 0, time.process_time()
    worker.start()
    while worker.is_alive():
        time.sleep(0.0005)
        now = time.process_time()
        longest, before = max(longest, now - before), now
    return f"{longest * 1000:.0f} ms"


def _wandering(floor):
    """Views that each have another crop."""

    def near(left, top):
        return lambda square: 0 <= square[0] - left < 12 and 0 <= square[1] - top < 8

    views = [crowd(floor, 12, seed, near(seed % 15, seed // 15 * 2)) for seed in range(150)]
    return list({window_for(view): view for view in views}.values())


def figures():
    """Pairs of what was measured and its figure."""
    upload = saved(landscape((4000, 3000)), "JPEG", quality=90)
    usual, wide, largest = ground("ruins", 16, 16), ground("ruins", 30, 30), ground("ruins", 50, 50)
    dozens = [crowd(usual, 12, seed) for seed in range(300)]
    hundreds = [crowd(largest, 100, seed) for seed in range(30)]
    large_art = fitted(upload, 50, 50)

    yield "Picture of 12 tokens on 16×16", _cost(dozens, whole=True)
    yield "The same on a background", _cost(dozens, fitted(upload, 16, 16), whole=True)
    yield "12 tokens on 16×16, nothing cached", _cost(dozens[:30], whole=True, cold=True)
    yield "12 tokens, a new crop each time", _cost(_wandering(wide))
    yield "A new crop each time, on a background", _cost(_wandering(wide), fitted(upload, 30, 30))
    yield "100 tokens on 50×50 with a background", _cost(hundreds, large_art)
    yield "The same, nothing cached", _cost(hundreds[:9], large_art, cold=True)
    _forget()
    yield "Longest stall of other threads by that", _longest_stall(lambda: draw(hundreds[0], large_art))
    start = time.process_time()
    fitted(upload, 50, 50)
    yield "Fitting a JPEG of 12 million pixels", f"{(time.process_time() - start) * 1000:.0f} ms"
    yield "Longest stall of other threads by fitting", _longest_stall(lambda: fitted(upload, 50, 50))


if __name__ == "__main__":
    for what, figure in figures():
        print(f"{what:45} {figure}")
