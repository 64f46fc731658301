from random import Random

import pytest

from core.buttons import DOWN, FIVE, LEFT, RIGHT, SIX, UP, A
from core.games.falling.bombs import rules
from core.games.falling.bombs.view import sounds
from core.pieces import SHAPE_J, SHAPE_O
from sim.export.picture import to_bitmap
from sim.tools.handset import Handset
from sim.tools.steps import until
from tests.core.games.falling.bombs.hands import cells, fill, piece_cells, presses
from tests.core.games.falling.bombs.referee import well_of
from tests.core.games.falling.bombs.test_stages import SOLUTIONS
from tests.core.games.falling.test_view import at_rest, painted

each_way = pytest.mark.parametrize("upright", [0, 1, -1])


def showing(picture, upright=0, **settings):
    handset = Handset(settings={"upright": upright, **settings}).start("bombs")
    fill(handset.game.grid, well_of(picture))
    handset.game.load = 0
    handset.game.spawn(SHAPE_O)
    handset.app.shell.repaint()
    return handset.settle()


def lit_in(handset, x, y):
    """The pixels of a cell."""
    well = handset.app.shell.screen.view.well
    image = to_bitmap(handset.pixels, handset.app.orientation)
    left, top = well.left + x * well.size, well.row_y(y)
    square = [(across, down) for across in range(well.size) for down in range(well.size)]
    square = [(across, down) for across, down in square if top + down < well.row_y(y + 1)]
    return {
        (across, down) for across, down in square if image.getpixel((left + across, top + down))
    }


def play(handset, moves):
    game = handset.game
    for move in moves:
        until(lambda: game.under_control, handset.run)
        for buttons in presses(game, *move):
            handset.run(1, buttons)
    return handset


@each_way
def test_a_bomb_differs_from_a_block_in_a_third_of_its_pixels(upright):
    handset = showing("#o........ " * 17, upright)
    for row in range(1, 17):
        block, bomb = lit_in(handset, 0, row), lit_in(handset, 1, row)
        assert len(block ^ bomb) * 3 >= handset.app.shell.screen.view.well.size**2


@each_way
def test_the_top_row_shows_its_blocks_and_bombs(upright):
    handset = showing("#o........ " * 17, upright)
    block, bomb, nothing = [lit_in(handset, x, 0) for x in range(3)]
    assert block and bomb and block != bomb and not nothing


@each_way
def test_the_piece_shows_its_bomb_as_the_stack_does(upright):
    handset = showing("#o........ ##........", upright)
    looks = {"#": lit_in(handset, 0, 15), "o": lit_in(handset, 1, 15)}
    handset.game.load = 1
    handset.game.spawn(SHAPE_J)
    for button in (DOWN, A, A, LEFT, A):
        handset.tap(button)
        for (x, y), kind in piece_cells(handset.game).items():
            assert lit_in(handset, x, y) == looks[kind]


@each_way
def test_each_blast_of_a_chain_has_its_own_ring_and_sound(upright):
    handset = showing("o#o#..#o#o " + "#########. " * 3, upright)
    game, view, played = handset.game, handset.app.shell.screen.view, []
    view.sound.play = played.append
    play(handset, [(0, 4)])
    rings = []
    while game.phase < rules.ENTERING:
        handset.run()
        if game.phase == rules.BLASTING and game.chain and game.since_lock == 4:
            rings.append(tuple(view.ring._shown))
    size, left = view.well.size, view.well.left
    spans = [((x - left) // size, width // size) for x, _, width, _ in rings]
    assert spans == [(0, 4), (0, 6), (4, 6), (6, 4)]
    assert played[-5:] == [sounds.FUSE] + [sounds.BOOM] * 4


def test_a_full_row_with_no_bomb_says_so_and_raises_the_gauge():
    handset = showing("####..####")
    view = handset.app.shell.screen.view
    assert view._blast == b"7X1"
    play(handset, [(0, 4)]).run(20)
    assert view.callouts.shown == [b"NO BOMB"] and view._blast == b"7X3"


@each_way
@pytest.mark.parametrize("stage", [3, 22])
def test_chains_drawn_in_spare_moments_leave_the_true_picture(stage, upright):
    seed, moves = SOLUTIONS["contest", stage]
    game = Handset().start("bombs", seed, stage=stage).game
    view, chance = painted("bombs", game, upright), Random(stage)

    def run(buttons):
        game.step(buttons)
        view.draw()
        view.finish()
        for _ in range(chance.choice([0, 0, 1, 4])):
            view.catch_up()

    for move in moves:
        for buttons in presses(game, *move):
            run(buttons)
        while not game.under_control:
            run(0)
            if chance.random() < 0.03:
                assert at_rest(view) == at_rest(painted("bombs", game, upright))
    assert game.level == stage + 1


@each_way
@pytest.mark.parametrize("won", [False, True])
def test_the_ending_moves_and_leads_to_the_results(won, upright):
    seed, moves = SOLUTIONS["contest", 32]
    handset = Handset(settings={"upright": upright}).start("bombs", seed, stage=32)
    game = play(handset, moves if won else []).game
    until(lambda: game.over, lambda: handset.tap(DOWN))
    pictures = set()
    while handset.screen == "Play":
        pictures.add(handset.run().pixels)
    assert game.won == won and len(pictures) > 15


def offered(store, row):
    """The values that set-up offers after a power cut, the first of them first."""
    handset = Handset(store).tap(A).pick("BOMBS")
    if row == "PUZZLE":
        handset.point_at("MODE").tap(RIGHT)
    handset.point_at(row)
    return [
        handset.tap(*[RIGHT] * bool(n)).app.shell.settings["bombs." + row.lower()] for n in range(4)
    ]


@pytest.mark.parametrize("mode, row", [("contest", "STAGE"), ("puzzle", "PUZZLE")])
@pytest.mark.parametrize("buttons", [SIX, FIVE])
def test_how_far_you_got_is_remembered_and_no_more_is_offered(mode, row, buttons):
    handset = Handset(buttons=buttons)
    for stage in (1, 2):
        seed, moves = SOLUTIONS[mode, stage]
        handset.start(
            "bombs" if mode == "contest" else "bombs-puzzle", seed, **{row.lower(): stage}
        )
        play(handset, moves)
        until(lambda: handset.game.phase == rules.CLEARED, handset.run)
        handset.run(10)
    assert offered(handset.store, row) == [3, 1, 2, 3]


def test_up_retries_a_puzzle_through_the_real_buttons():
    handset = Handset(buttons=FIVE).start("bombs-puzzle", puzzle=5)
    start = cells(handset.game.grid)
    play(handset, [(0, 0)]).run(30).tap(UP).run(20)
    assert cells(handset.game.grid) == start and handset.game.under_control
