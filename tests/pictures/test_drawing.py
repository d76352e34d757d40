from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from itertools import combinations, groupby

import pytest
from PIL import Image, ImageChops, ImageStat

from bot.pictures.cache import CACHES, Cache
from bot.pictures.drawing import draw
from bot.pictures.sprites import lettering
from bot.pictures.uploads import fitted
from bot.pictures.window import window_for
from rules.basics.structs import replace
from rules.battlefield.view import MapView, Mark
from rules.ground.map import COVER, WALL
from rules.ground.squares import STEPS, around
from tests.pictures.scenes import crowd, ground, landscape, saved, token

OPEN = ground()
HERE = (5, 5)
WINDOW = window_for(MapView(OPEN, (), (), False))
ART = fitted(saved(landscape((160, 120))), 16, 12)


def picture(*tokens, marks=(), floor=OPEN, facing_counts=True, background=None):
    return Image.open(BytesIO(draw(MapView(floor, tokens, marks, facing_counts), background, whole=True).data))


def patch(image, square, reach=0.5, window=WINDOW):
    (x, y), half = window.centre(square), window.cell * reach
    return image.crop((x - half, y - half, x + half, y + half))


def changed(one, other):
    """The squares that differ, in greyscale, by more than JPEG's noise."""
    mask = ImageChops.difference(one.convert("L"), other.convert("L")).point(lambda step: step > 40)
    squares = [(column, row) for column in range(OPEN.width) for row in range(OPEN.height)]
    return {square for square in squares if sum(patch(mask, square).tobytes()) > 5}


def test_the_bytes_do_not_depend_on_caches_or_threads():
    jobs = [(crowd(ground("ruins"), 2 + seed, seed), ART if seed % 2 else None) for seed in range(6)]
    fresh = []
    for job in jobs:
        for cache in CACHES:
            cache.clear()
        fresh.append(draw(*job))
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(lambda job: draw(*job), jobs * 3)) == fresh * 3
    assert (fresh[0].suffix, Image.open(BytesIO(fresh[0].data)).format) == ("jpg", "JPEG")


@pytest.mark.parametrize(
    "change",
    [{"label": "W12"}, {"side": "foes"}, {"health": 40}, {"facing": 3}, {"up": True}, {"down": True}, {"hidden": True}],
    ids=str,
)
def test_a_property_shows_at_its_token_even_in_greyscale(change):
    bystander = token("B", (10, 2))
    squares = changed(picture(token(), bystander), picture(token(**change), bystander))
    assert HERE in squares and squares <= {HERE, *around(HERE)}


def test_sides_differ_in_outline():
    def corner_is_covered(side):
        image = picture(token(side=side), facing_counts=False)
        return ImageStat.Stat(patch(image, (5.31, 4.69), 0.02).convert("L")).mean[0] < 130

    assert corner_is_covered("foes") and not corner_is_covered("players")


def is_white(image, spot):
    return min(ImageStat.Stat(patch(image, spot, 0.03)).mean) > 205


@pytest.mark.parametrize("side", ["players", "foes"])
@pytest.mark.parametrize("facing", range(8))
def test_the_nose_shows_on_the_side_that_is_faced_even_when_surrounded(facing, side):
    others = [
        token("2g", (5 + across, 5 + down), side="foes", facing=(place + 4) % 8, up=place == 0)
        for place, (across, down) in enumerate(STEPS)
    ]
    image = picture(token("I", facing=facing, side=side), *others)
    reach = 0.35 if facing % 2 else 0.39
    spots = [(5 + across * reach, 5 + down * reach) for across, down in STEPS]
    assert is_white(image, spots[facing])
    assert not any(is_white(image, spots[(facing + turn) % 8]) for turn in range(2, 7))


@pytest.mark.parametrize("step", STEPS, ids=str)
def test_a_neighbour_and_its_blow_leave_a_label_alone(step):
    there = (5 + step[0], 5 + step[1])
    other = token("2g", there, side="foes", facing=(STEPS.index(step) + 4) % 8)
    alone, attacked = picture(token("2gu")), picture(token("2gu"), other, marks=(Mark((there, HERE), "foes", True),))
    x, y = WINDOW.centre((5, 5.07))
    label = (x - WINDOW.cell * 0.3, y - WINDOW.cell * 0.16, x + WINDOW.cell * 0.3, y + WINDOW.cell * 0.2)
    assert ImageChops.difference(alone, attacked).convert("L").crop(label).getextrema()[1] < 50


@pytest.mark.parametrize("size", [14, 19, 26, 38])
def test_the_dot_of_an_i_survives_a_phones_downscaling(size):
    def strokes(letter):
        mask = lettering(letter, size, (255, 255, 255)).getchannel("A")
        rows = mask.resize((1, round(mask.height * 0.6)), Image.Resampling.BOX).tobytes()
        return sum(inked for inked, _ in groupby(row > max(rows) * 0.55 for row in rows))

    assert (strokes("i"), strokes("l")) == (2, 1)


def test_facing_is_left_out_where_it_does_not_count():
    assert picture(token(facing=1), facing_counts=False) == picture(token(facing=4), facing_counts=False)


def test_all_who_share_a_square_show_and_the_standing_one_stays_on_top():
    others = [token("H", hidden=True), *(token(label, down=True) for label in "ABC")]
    pictures = [picture(*others[:count], token()) for count in range(5)]
    assert all(HERE in changed(one, other) for one, other in combinations(pictures, 2))
    middles = ImageChops.difference(patch(pictures[0], HERE, 0.1), patch(pictures[-1], HERE, 0.1))
    assert max(ImageStat.Stat(middles).mean) < 20


def test_a_move_follows_its_way_and_an_attack_the_straight_line():
    way = ((2, 2), (3, 2), (4, 2), (4, 3), (4, 4))
    assert changed(picture(), picture(marks=(Mark(way, "foes", False),))) == set(way)
    shot = Mark(((2, 8), (7, 8)), "players", True)
    assert {(column, 8) for column in range(3, 7)} <= changed(picture(), picture(marks=(shot,)))


def test_a_blow_between_neighbours_shows():
    pair = token(), token("O", (6, 5), side="foes")
    assert (6, 5) in changed(picture(*pair), picture(*pair, marks=(Mark((HERE, (6, 5)), "players", True),)))


def test_older_marks_are_fainter():
    marks = tuple(Mark(((2, row), (3, row), (4, row)), "foes", False) for row in (2, 4, 6))
    difference = ImageChops.difference(picture(), picture(marks=marks)).convert("L")
    oldest, older, latest = (ImageStat.Stat(patch(difference, (3, row))).sum[0] for row in (2, 4, 6))
    assert oldest < older < latest


def test_marks_that_lead_nowhere_are_drawn():
    assert changed(picture(), picture(marks=(Mark((HERE,), "foes", False), Mark((HERE, HERE), "foes", True))))


@pytest.mark.parametrize("background", [None, ART], ids=["plain", "art"])
def test_walls_cover_and_open_ground_differ(background):
    floors = [OPEN, *(OPEN.painted(terrain, [(HERE, HERE)]) for terrain in (WALL, COVER))]
    for one, other in combinations([picture(floor=floor, background=background) for floor in floors], 2):
        assert HERE in changed(one, other) <= {HERE, *around(HERE)}


def test_the_scale_is_below_the_squares():
    box = ImageChops.difference(picture(), picture(floor=replace(OPEN, scale=10))).convert("L")
    assert box.point(lambda step: step > 40).getbbox()[1] > WINDOW.origin[1] + WINDOW.field[1]


def test_a_crop_shows_its_own_part_of_the_background():
    art = Image.new("RGB", (30, 30), "black")
    art.putpixel((22, 17), (255, 255, 255))
    view = MapView(ground("open", 30, 30), (token(at=(20, 20)),), (), False)
    image = Image.open(BytesIO(draw(view, fitted(saved(art), 30, 30)).data)).convert("L")
    light = [
        square
        for square in [(22, 17), *around((22, 17))]
        if ImageStat.Stat(patch(image, square, 0.2, window_for(view))).mean[0] > 128
    ]
    assert light == [(22, 17)]


@pytest.mark.parametrize("size", [(3, 3), (50, 3), (3, 50), (16, 12), (17, 33), (50, 50)], ids=str)
def test_the_crop_holds_the_action_and_stays_on_the_map(size):
    floor = ground("open", *size)
    for seed in range(60):
        view = crowd(floor, 1 + seed % 4, seed)
        window = window_for(view)
        assert floor.has((window.left, window.top))
        assert floor.has((window.left + window.columns - 1, window.top + window.rows - 1))
        assert window.rows <= window.columns or window.columns == floor.width
        for column, row in [each.at for each in view.tokens] + [at for mark in view.marks for at in mark.squares]:
            assert 0 <= column - window.left < window.columns and 0 <= row - window.top < window.rows


def test_a_duel_is_cropped_but_not_giant():
    view = MapView(ground("open", 50, 50), (token(at=(30, 30)), token("O", (31, 30))), (), False)
    assert (window_for(view).columns, window_for(view, whole=True).columns) == (10, 50)


@pytest.mark.parametrize("count", [0, 2])
@pytest.mark.parametrize("size", [(3, 3), (50, 3), (3, 50), (50, 50)], ids=str)
def test_extreme_maps_are_drawn(size, count):
    view = crowd(ground("forest", *size), count)
    image = Image.open(BytesIO(draw(view, whole=True).data))
    assert image.size == window_for(view, whole=True).size and 100 < min(image.size) <= max(image.size) < 1700


def test_a_cache_drops_what_was_used_longest_ago():
    cache, made = Cache(megabytes=0.1), []

    @cache
    def square(name, side=100):
        made.append(name)
        return Image.new("RGB", (side, side))

    for name in "abacab":
        square(name)
    square("too large", side=1000)
    square("a")
    assert made == ["a", "b", "c", "b", "too large"] and cache.used <= cache.budget


def test_a_crops_coordinates_are_those_of_the_map():
    def names(at):
        view = MapView(ground("open", 25, 25), (token(at=at),), (), False)
        image, window = Image.open(BytesIO(draw(view).data)).convert("L"), window_for(view)
        (x, y), (left, top) = window.centre((12, 12)), window.origin
        return image.crop((x - 20, 0, x + 20, top - 4)), image.crop((0, y - 20, left - 4, y + 20))

    for one, other in zip(names((10, 11)), names((14, 14)), strict=True):
        assert one.getextrema()[1] > 180 and ImageChops.difference(one, other).getextrema()[1] < 60


def test_the_scale_fits_under_the_narrowest_map():
    image = picture(floor=replace(ground("open", 3, 50), scale=10)).convert("L")
    assert image.crop((image.width - 8, 0, image.width, image.height)).getextrema()[1] < 80
