import pytest

from rules.ground.drawn import looks_drawn, read_layout
from rules.ground.layouts import LAYOUTS, built_in, laid_out, read_size, size_for
from rules.ground.walks import Walks, as_set, terrain_of
from tests.rules.table import refused

ROOM = ("#####", "#.o..", "#...#", "#####")


@pytest.mark.parametrize("name", LAYOUTS)
@pytest.mark.parametrize("distance", [4, 10, 20, 40, 80])
def test_the_sides_start_as_far_apart_as_asked_with_a_way_to_each_other_and_out(name, distance):
    ground = laid_out(built_in(name, *size_for(distance, 2)), 2, distance)
    walks = Walks(ground, ground.starts[0])
    assert abs(ground.metres(*ground.starts) - distance) <= 2
    assert walks.to_nearest(as_set([ground.starts[1]])) and walks.to_nearest(terrain_of(ground.rows).edge)


@pytest.mark.parametrize("name", LAYOUTS)
@pytest.mark.parametrize("size", [(3, 3), (50, 50), (5, 30), (50, 3)])
def test_a_layout_comes_in_any_size(name, size):
    ground = laid_out(built_in(name, *size), 1, 10)
    assert (ground.width, ground.height) == size and all(map(ground.is_open, ground.starts))


def test_a_size_is_read_as_people_type_it():
    assert {read_size(each) for each in ("16x12", "16 X 12", "16×12", " 16*12", "16 by 12", "16 mal 12")} == {(16, 12)}
    assert read_size("20") == (20, 20)
    for typed, code in (("51x10", "map-size"), ("2x9", "map-size"), ("big", "bad-size"), ("16x", "bad-size")):
        with refused(code):
            read_size(typed)


@pytest.mark.parametrize(
    "text",
    [
        "#####\n#.o..\n#...#\n#####",
        "\ufeffThe cellar\r\n\r\n#####\r\n#.O..  \r\n\r\n#…#\r\n#####\r\n",
        "```text\n  #####\n  #.o..\n  #   #\n  #####\n```",
        "+---+\n| o..\n|   |\n+---+",
        "⬛⬛⬛⬛⬛\n⬛️⬜📦⬜⬜\n⬛⬜⬜⬜⬛\n⬛⬛⬛⬛⬛",
        "#####/#.o../#...#/#####",
        "##### #.o.. #...# #####",
        "# # # # #\n# . o . .\n# . . . #\n# # # # #",
        "Keller;;;;\nX;X;X;X;X\nX;;D;;\nX;;;;X\nX;X;X;X;X",
        '"Keller"\n""\nX,X,X,X,X\nX,,D,,\nX,,,,X\nX,X,X,X,X',
        "w\tw\tw\tw\tw\nw\t\tc\t\t\nw\t\t\t\tw\nw\tw\tw\tw\tw",
        '"#","#","#","#","#"\n"#",".","o",".","."\n"#",".",".",".","#"\n"#","#","#","#","#"',
    ],
)
def test_a_layout_is_read_as_people_paste_it(text):
    assert read_layout(text).rows == ROOM


def test_a_layout_can_have_a_title_and_say_where_the_sides_come_in():
    drawn = read_layout("# The cellar\nP..\n...\n..F")
    assert (drawn.title, drawn.starts, drawn.rows) == ("The cellar", {"players": (0, 0), "foes": (2, 2)}, ("...",) * 3)


def test_a_doubtful_layout_is_refused_with_its_row():
    with refused("layout-ragged", number=2, count=4, first=5):
        read_layout("#####\n#..#\n#####")
    with refused("layout-sign", number=1, sign="~"):
        read_layout("##~##\n#...#\n#####")
    with refused("map-size"):
        read_layout("\n".join(["." * 51] * 3))
    assert looks_drawn("#####/#...#/#####") and not looks_drawn("the old harbour")
