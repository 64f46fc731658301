import json
from itertools import product

import pytest

from core.games.catalog import MODES
from firmware.install import images
from sim.cli import main
from sim.commands import bench
from sim.tools.bench import runner
from sim.tools.bench.case import Case
from sim.tools.bench.plan import plan
from sim.tools.bench.rows import rows_of
from tests.core.playing import falls

ORDINARY = Case("headline", "ordinary")
ROWS = [
    *rows_of(ORDINARY, {"shift whole median": 4.0, "shift whole worst": 9.0, "heap in use": 90.0}),
    *rows_of(Case("headline", "ordinary", baseline=True), {"heap in use": 91.0}),
    *rows_of(Case("matrix", "play"), {"frames lost": 0, "rest": 80.0}),
    *rows_of(Case("matrix", "play", upright=True), {"frames lost": 2, "rest": 70.0}),
]
PAGE = (
    "Top\r\n<!-- bench: headline -->\r\nold\r\n<!-- end -->\r\n"
    "<!-- bench: bot -->\r\nkept\r\n<!-- end -->"
)


@pytest.fixture
def saved(tmp_path):
    path = tmp_path / "rows.json"
    path.write_text("\n".join(row.to_json() for row in ROWS), "utf-16")
    return str(path)


def lines_of(capsys):
    return [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]


def test_each_figure_stands_beside_its_baseline_and_target(saved, capsys):
    assert main(["bench", "--rows", saved]) == 0
    lines = lines_of(capsys)
    assert "heap in use 90.0 KB 91.0 KB <= 80 KB MISSED" in lines
    assert "shift, wholly redrawn 4.0 / 9.0 ms <= 5 / 10 ms, aim 3 met, but not the aim" in lines
    assert "MicroPython classic 2! 70" in lines  # the worse of the two, for each figure
    assert lines[-1].startswith("Of 5 figures that have a target, 2 missed")


def test_json_says_which_targets_were_met(saved, capsys):
    main(["bench", "--rows", saved, "--json", "--only", "headline"])
    rows = [json.loads(line) for line in lines_of(capsys)]
    assert [(row["target"], row["met"]) for row in rows] == [
        (5, True), (10, True), (80, False), (None, None),
    ]  # fmt: skip


def test_only_the_measured_blocks_of_a_page_are_rewritten(saved, tmp_path):
    page = tmp_path / "page.md"
    page.write_bytes(PAGE.encode())
    assert main(["bench", "--rows", saved, "--markdown", str(page)]) == 0
    text = page.read_bytes().decode()
    assert "| heap in use | 90.0 KB | 91.0 KB | <= 80 KB | MISSED |\r\n" in text
    assert "old" not in text
    assert text.startswith("Top\r\n") and text.endswith("\r\nkept\r\n<!-- end -->")


def test_the_matrix_has_every_mode_in_every_setting():
    cases = {(c.mode, c.runtime, c.bus, c.upright, c.well) for c in plan(1, False, ["matrix"])}
    for mode in MODES:
        ways_up = {False, falls(mode)}
        runtimes = ("micropython", "circuitpython")
        assert cases >= set(
            product([mode.name], runtimes, ("i2c", "spi"), ways_up, ("empty", "full"))
        )


def test_a_case_keeps_its_seed_under_any_filter():
    seeds = {case: case.seed for case in plan(1, False)}
    assert all(seeds[case] == case.seed for case in plan(1, False, ["versus", "spi"]))
    assert all(seeds[case] != case.seed for case in plan(2, False))


@pytest.mark.parametrize(
    "option, contents, cause",
    [
        ("--only", None, "no case has the words"),
        ("--rows", b'{"section": 1}', "is not what"),
        ("--rows", b"\xff\x00\xfe", "is not what"),
        ("--markdown", b"# No blocks", "has no block"),
    ],
)
def test_bad_input_gets_one_line(option, contents, cause, tmp_path, capsys):
    path = tmp_path / "input"
    path.write_bytes(contents or b"")
    assert main(["bench", option, str(path)]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    assert path.read_bytes() == (contents or b"")


def test_without_the_emulator_it_says_so(monkeypatch, capsys):
    monkeypatch.setattr(bench, "find_spec", lambda name: None)
    assert main(["bench"]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert "quadromino[emulator]" in line


def test_without_an_image_or_a_network_it_says_where_to_put_one(monkeypatch, tmp_path, capsys):
    def offline(*_, **__):
        raise OSError("offline")

    monkeypatch.setattr(bench, "find_spec", lambda name: True)
    monkeypatch.setattr(images, "cache_path", lambda runtime: tmp_path / "image.uf2")
    monkeypatch.setattr("pooch.retrieve", offline)
    assert main(["bench"]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert "save it as" in line


def test_a_case_that_fails_is_named_and_the_page_is_left_alone(monkeypatch, tmp_path, capsys):
    page = tmp_path / "page.md"
    page.write_bytes(PAGE.encode())
    monkeypatch.setattr(runner, "results", lambda cases: [(case, "it broke") for case in cases])
    assert main(["bench", "--only", "strengths,novice", "--markdown", str(page)]) == 1
    assert "strengths,novice,versus,desktop: it broke" in capsys.readouterr().err
    assert page.read_bytes() == PAGE.encode()


def test_a_desktop_command_is_timed(capsys):
    assert main(["bench", "--only", "commands,boards,small", "--json"]) == 0
    (row,) = map(json.loads, lines_of(capsys))
    assert (row["scenario"], row["figure"], row["unit"]) == ("boards", "seconds", "s")
