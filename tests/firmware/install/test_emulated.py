"""The commands against stock firmware, with real mpremote on the emulated board's socket."""

from contextlib import ExitStack

import pytest

from core.buttons import LEFT, RIGHT, A
from firmware.errors import UserError
from firmware.install import boards, link
from firmware.install.build import board_files
from firmware.install.runtimes import RUNTIMES
from firmware.install.stamp import stamped
from sim.cli import main
from tests.emulated import both_runtimes, handheld

THEIR_PROGRAM = b"import time\nwhile True:\n    time.sleep(0.01)\n"


def the_game(runtime):
    return board_files(runtime, boards.load("pico"))


def command(board, *arguments):
    with board.serving() as port:
        return main([*map(str, arguments), "--port", port])


def wait_for_the_title(board):
    board.run_until(lambda: any(board.pixels))
    board.run(2.5 if board.runtime == "circuitpython" else 0.3)


def start_classic(board):
    wait_for_the_title(board)
    for _ in range(3):
        board.tap(A, then=1.0 if board.runtime == "circuitpython" else 0.4)


def assert_it_plays(board):
    """In Classic, and nowhere in the menus, Left and Right move something and put it back."""
    start_classic(board)
    pictures = []
    for button in (LEFT, LEFT, RIGHT, RIGHT):
        board.tap(button, then=0.02)
        pictures.append(board.pixels)
    assert len(set(pictures)) >= 3
    assert "Traceback" not in board.console.rpartition("soft reboot")[2]


@pytest.mark.parametrize(
    "runtime", ["micropython", pytest.param("circuitpython", marks=pytest.mark.slow)]
)
def test_a_board_with_someone_elses_program_is_flashed_and_plays(runtime, capsys):
    entry = RUNTIMES[runtime].entry
    theirs = {entry: THEIR_PROGRAM, "lib/it's mine.py": b"pass"}
    with handheld(runtime, installed=False, files=theirs) as board:
        assert command(board, "flash", *(["--yes"] if runtime == "circuitpython" else [])) == 0
        kept_as = entry.replace(".", "_before_quadromino.")
        assert f"kept as {kept_as}" in capsys.readouterr().out
        expected = the_game(runtime) | {kept_as: THEIR_PROGRAM, "lib/it's mine.py": b"pass"}
        assert expected.items() <= board.files.items()
        assert_it_plays(board)


@both_runtimes
def test_a_running_game_is_updated(runtime, capsys):
    game = the_game(runtime)
    module = next(path for path in game if path.startswith("core/table/box"))
    saves = {"saves/notes": b"kept"}
    older = {path: stamped(path, b"older") for path in (module, "core/gone/old.py")}
    with handheld(runtime, files=older | saves | {"core/cut.qpart": b"cu"}) as board:
        start_classic(board)
        assert command(board, "flash") == 0
        assert "Wrote 2 of" in capsys.readouterr().out
        files = board.files
        assert (game | saves).items() <= files.items()
        assert {path for path in files if path.startswith("core/")} <= set(game)
        board.changes.clear()
        board.run_until(lambda: board.changes or any(board.pixels))
        assert "Traceback" not in board.console.rpartition("soft reboot")[2]


@pytest.mark.slow
@pytest.mark.parametrize("seconds", [1.0, 2.31, 4.67])
def test_after_a_power_cut_in_mid_flash_a_second_run_finishes(seconds):
    with handheld(installed=False, files={"main.py": THEIR_PROGRAM}) as board:
        at_the_cut = []
        board.at(seconds, lambda: at_the_cut.append(board.flash))
        assert command(board, "flash") == 0
        board.power_cycle(at_the_cut[0])
        assert not the_game("micropython").items() <= board.files.items()
        assert command(board, "flash") == 0
        expected = the_game("micropython") | {"main_before_quadromino.py": THEIR_PROGRAM}
        assert {p: d for p, d in board.files.items() if not p.startswith("saves/")} == expected


def test_a_full_board_is_left_as_it_was(capsys):
    files = {"main.py": b"pass", "film.bin": bytes(1380 * 1024)}
    with handheld(installed=False, files=files) as board:
        assert command(board, "flash") == 1
        assert "too full: free" in capsys.readouterr().err
        assert board.files == files


def test_a_board_that_goes_away_is_one_line():
    with handheld(installed=False) as board, ExitStack() as cable:
        with link.connect(cable.enter_context(board.serving())) as prompt:
            with pytest.raises(link.BoardError, match="reports ZeroDivisionError"):
                prompt.run("1 // 0")
            cable.close()
            with pytest.raises(UserError, match="lost the board on socket"):
                prompt.identity()
        assert board.console.count("soft reboot") == 1  # the one on the way in


def test_the_factory_image_boots_and_plays(tmp_path):
    handheld(installed=False).close()  # skips without the runtime
    assert main(["factory-image", "--out", str(tmp_path / "game.uf2")]) == 0
    with handheld(image=tmp_path / "game.uf2", installed=False) as board:
        assert_it_plays(board)
