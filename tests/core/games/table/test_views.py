"""Both games under random buttons, and what their screens say."""

import json
import random
from itertools import combinations

import pytest

from core.buttons import DOWN, EIGHT, FIVE, RIGHT, UP, A
from core.draw.canvas import Canvas
from core.draw.frame import Frame
from core.games.catalog import find
from core.games.table.choices import EASY, GREEDY, HARD, MEDIUM, PERSON
from core.games.table.race import lesson as race_lesson
from core.games.table.race import session as race_session
from core.games.table.sackson import lesson as sackson_lesson
from core.games.table.sackson.rules import ELIMINATED, FINISHED
from core.games.table.view.tiles import PATTERNS
from core.sound import LOCK, Sound
from core.storage import record
from sim.export.stage import Stage
from tests.core.games.table.referee import at, tower
from tests.core.games.table.sackson.test_rules import CARPET, TWO_SQUARES, ended
from tests.core.games.table.sackson.test_session import position
from tests.core.games.table.thumb import carry, fumbling, start, tap, wait_for
from tests.core.playing import run_alongside

TABLES = pytest.mark.parametrize(
    ("mode", "options"),
    [
        ("sackson", {"seat2": HARD}),
        ("sackson", {"seat1": GREEDY, "seat2": PERSON, "seat3": MEDIUM, "seat4": PERSON}),
        ("race", {"seat2": MEDIUM, "seat3": EASY, "seat4": EASY}),
        ("race", {"seat1": HARD, "seat2": HARD}),
    ],
)


class StrictFrame(Frame):
    """Refuses to draw off the edge, where the real one would wrap round."""

    def flip(self, columns, x, y):
        assert 0 <= x <= 128 - len(columns) and 0 <= y <= 64 - max(columns).bit_length()
        super().flip(columns, x, y)


def stage_for(mode, session, buttons=EIGHT):
    return Stage(
        session.match, find(mode).view(session, Canvas(StrictFrame(), buttons), Sound(), {})
    )


def pixels(stage):
    return bytes(stage.view.canvas.frame.pixels)


def shows(mode, session, text):
    """Whether the text is anywhere on a freshly painted screen."""

    def columns(data):
        return [sum(data[page * 128 + x] << page * 8 for page in range(8)) for x in range(128)]

    canvas = Canvas(Frame())
    width = canvas.text(text, 0, 0) - 1
    wanted = bytes(columns(canvas.frame.pixels)[:width])
    screen = columns(pixels(stage_for(mode, session)))
    return any(wanted in bytes(column >> y & 31 for column in screen) for y in range(60))


@TABLES
@pytest.mark.parametrize("buttons", [EIGHT, FIVE])
def test_the_frame_drawn_bit_by_bit_equals_one_painted_afresh(mode, options, buttons):
    chance = random.Random(buttons)
    session = start(mode, buttons, **options)
    stage = stage_for(mode, session, buttons)
    for held in fumbling(chance):
        stage.step(held)
        stage.finish()
        if session.over or chance.random() < 0.02:
            before = session.snapshot()
            stage.finish()
            assert pixels(stage) == pixels(stage_for(mode, session, buttons))
            assert session.snapshot() == before
        if session.over:
            break


@TABLES
def test_stopping_and_continuing_at_every_frame_changes_nothing(mode, options):
    session, resumed = start(mode, 3, **options), start(mode, 3, **options)
    for held in fumbling(random.Random(3)):
        if session.over:
            break
        stored = record.seal("game", resumed.snapshot())
        assert len(stored) < 700
        resumed = start(mode, 3, **options)
        resumed.restore(record.unseal("game", stored))
        run_alongside(session.match, held, resumed)
        assert resumed.snapshot() == session.snapshot()
    assert json.dumps(resumed.result()) == json.dumps(session.result())
    assert pixels(stage_for(mode, resumed)) == pixels(stage_for(mode, session))


def test_the_five_patterns_differ_from_each_other_and_from_an_empty_space():
    for one, other in combinations([*PATTERNS, bytes(5)], 2):
        assert sum((a ^ b).bit_count() for a, b in zip(one, other, strict=True)) >= 4


@pytest.mark.parametrize(
    ("x", "y", "reason"), [(5, 3, "NO SUPPORT"), (2, 0, "SAME COLOUR"), (1, 1, "OVERLAP")]
)
def test_an_illegal_spot_says_why(x, y, reason):
    session = position([at("O", 0, 0)], [at("O", 0, 0)])
    tap(session, A)
    assert not shows("sackson", session, reason)
    carry(session, at("O", x, y))
    assert shows("sackson", session, reason)


def test_a_piece_with_no_spot_is_struck_out():
    def is_struck(laid):
        session = position(laid, [at("L", 0, 0, 0), at("T", 0, 0, 1)])
        return all(column & 128 for column in pixels(stage_for("sackson", session))[172:193])

    assert is_struck(CARPET) and not is_struck(())


def test_an_opponents_board_shows_its_colours_and_what_they_took():
    session = position()
    session.game.boards[1].lay(at("T", 0, 0, 3))
    session.game.boards[1].lay(at("S", 4, 0, 1))
    tap(session, UP, RIGHT)
    assert shows("sackson", session, "MEDIUM TOOK THE S")
    bottom_left = pixels(stage_for("sackson", session))[7 * 128 + 2 : 7 * 128 + 6]
    assert [column >> 1 & 30 for column in bottom_left] == list(PATTERNS[3][1:])


def test_race_shows_the_queue_and_everyones_progress():
    session = start("race", seat2=MEDIUM)
    wait_for(session, race_session.EMPTY_HANDED)
    session.game.boards[1].lay(at("O", 0, 0))
    assert shows("race", session, "YOU 88") and shows("race", session, "84")
    assert not shows("race", session, "QUEUE")
    screens = set()
    for piece in range(0, 40, 8):
        session.game.hands[0].queue.append(piece)
        screens.add(pixels(stage_for("race", session)))
    assert shows("race", session, "QUEUE") and len(screens) == 5


def test_a_cursor_move_is_drawn_at_once_in_few_bytes_and_placing_sounds():
    stage = stage_for("sackson", position())
    frame = stage.view.canvas.frame
    for button in (RIGHT, DOWN, A, UP, DOWN, RIGHT):
        while frame.take_span():
            pass
        stage.step(button)
        sent = sum((span & 255) - (span >> 8 & 255) for span in iter(frame.take_span, 0))
        assert 0 < sent < 120
        for _ in range(20):
            stage.finish()
            stage.step(0)
    stage.step(A)
    stage.finish()
    stage.view.sound.step()
    assert stage.view.sound.tone == LOCK[0]


@pytest.mark.parametrize(
    ("players", "heading", "first_row", "reason"),
    [
        ([(FINISHED, tower()), (FINISHED, CARPET)], "YOU WIN", "68 LEFT, 0 ROWS", "FEWEST"),
        ([(FINISHED, TWO_SQUARES), (FINISHED, CARPET)], "MEDIUM WINS", "80 LEFT, 1 ROW", "ROWS"),
        ([(ELIMINATED, tower()), (FINISHED, CARPET)], "MEDIUM WINS", "80 LEFT, 1 ROW", "OUT"),
        ([(ELIMINATED, CARPET), (ELIMINATED, CARPET)], "SHARED WIN", "OUT 80 LEFT, 1 ROW", "BOTH"),
    ],
)
def test_the_results_explain_the_ranking(players, heading, first_row, reason):
    session = start("sackson")
    session.game = ended(*players)
    title, rows = stage_for("sackson", session).view.report()
    assert (title, rows[0][1]) == (heading, first_row)
    assert reason in rows[-1][0]


@pytest.mark.parametrize("buttons", [EIGHT, FIVE])
@pytest.mark.parametrize("page", sackson_lesson.PAGES + race_lesson.PAGES, ids=lambda page: page[0])
def test_a_lesson_page_has_a_picture_and_text_between_its_heading_and_legend(page, buttons):
    canvas = Canvas(StrictFrame(), buttons)
    list(page[1](canvas))
    rows = [canvas.frame.pixels[start : start + 128] for start in range(0, 1024, 128)]
    assert not any(rows[0]) and not any(rows[7])
    assert any(rows[4][:44]) and any(rows[4][46:])
