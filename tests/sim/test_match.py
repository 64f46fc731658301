import json

import pytest

from core.chance import MAX_SEED
from sim.cli import main
from sim.match import wilson_interval
from tests.core.games.table import referee


def records(capsys, game, players, games, seed=1):
    arguments = ["--players", players, "--games", str(games), "--seed", str(seed), "--json"]
    assert main(["match", game, *arguments]) == 0
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def lay(allows, covered, move):
    cells = [tuple(cell) for cell in move["cells"]]
    assert referee.normal(cells) in referee.turns(move["shape"])
    assert allows(covered, move["colour"], cells)
    covered.update(dict.fromkeys(cells, move["colour"]))
    return max(y for _, y in cells)


def check_result(record, boards, standings):
    assert record["uncovered"] == [referee.uncovered(board) for board in boards]
    assert record["full_rows"] == [referee.full_rows(board) for board in boards]
    assert record["winners"] == [n for n, own in enumerate(standings) if own == min(standings)]


@pytest.mark.parametrize("players", ["hard,greedy", "easy,medium,greedy", "greedy,easy,easy,hard"])
def test_the_referee_accepts_sackson_records(capsys, players):
    for number, record in enumerate(records(capsys, "sackson", players, 5, 7)):
        assert list(record) == [
            *("game", "seed", "players", "moves", "uncovered", "full_rows", "winners")
        ]
        assert (record["game"], record["seed"]) == ("sackson", 7 + number)
        assert record["players"] == players.split(",")
        count = len(record["players"])
        boards, out, offer = [{} for _ in range(count)], set(), []
        waiting = [(number + step) % count for step in range(count)]
        for move in record["moves"]:
            player = waiting.pop(0)
            assert move["player"] == player
            if not offer:
                offer = list(move["offer"])
                assert sorted(letter for letter, _ in offer) == sorted(referee.OUTLINES)
            assert move["offer"] == offer
            if move.get("eliminated"):
                assert list(move) == ["player", "offer", "eliminated"]
                for piece in offer:
                    assert not referee.spots(referee.sackson_allows, boards[player], *piece)
                out.add(player)
                continue
            offer.remove([move["shape"], move["colour"]])
            top = lay(referee.sackson_allows, boards[player], move)
            if top < 11 and referee.uncovered(boards[player]):
                waiting.append(player)
        assert not waiting
        standings = [
            (player in out, referee.uncovered(board), -referee.full_rows(board))
            for player, board in enumerate(boards)
        ]
        check_result(record, boards, standings)


@pytest.mark.parametrize("players", ["hard,hard", "easy,medium,easy", "medium,medium,easy,easy"])
def test_the_referee_accepts_race_records(capsys, players):
    unloads = 0
    for record in records(capsys, "race", players, 6):
        boards = [{} for _ in record["players"]]
        for move in record["moves"]:
            assert "offer" not in move
            if "to" in move:
                assert move["to"] != move["player"] and "cells" not in move
                unloads += 1
            else:
                ends = lay(referee.race_allows, boards[move["player"]], move) >= 10
                assert ends == (move is record["moves"][-1])
        check_result(record, boards, [referee.uncovered(board) for board in boards])
    assert unloads


@pytest.mark.parametrize("game", ["sackson", "race"])
def test_the_seed_decides_the_games(capsys, game):
    first, again, other = (records(capsys, game, "easy,easy", 2, seed) for seed in (5, 5, MAX_SEED))
    assert first == again != other
    assert [record["seed"] for record in other] == [MAX_SEED, 0]


def test_the_table_sums_up_the_records(capsys):
    games = records(capsys, "sackson", "medium,greedy", 10)
    assert main(["match", "sackson", "--players", "Medium, greedy", "--games", "10"]) == 0
    heading, *rows = capsys.readouterr().out.splitlines()
    assert "95% interval" in heading and "mean uncovered" in heading
    for player, row in enumerate(rows):
        wins = sum(game["winners"] == [player] for game in games)
        low, high = wilson_interval(wins, 10)
        assert row.split()[1:7] == [
            *(("medium", "greedy")[player], str(wins), f"{wins / 10:.1%}"),
            *(f"{low:.1%}", "-", f"{high:.1%}"),
        ]
        assert row.split()[8] == f"{sum(game['uncovered'][player] for game in games) / 10:.1f}"


def test_wilson_intervals():
    assert wilson_interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert wilson_interval(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("sackson --players hard,harder", "'harder'"),
        ("race --players hard,greedy", "race has no bot called 'greedy'"),
        ("sackson --players hard", "2 to 4 players, not 1"),
        ("sackson --players easy,easy,easy,easy,easy", "not 5"),
        ("sackson --players hard,,easy", "''"),
        ("sackson --games 0", "--games"),
        ("sackson --seed -1", "--seed"),
        ("chess", "chess"),
    ],
)
def test_a_mistake_gets_one_line(capsys, arguments, cause):
    assert main(["match", *arguments.split()]) != 0
    printed = capsys.readouterr()
    assert printed.out == ""
    assert len(printed.err.splitlines()) == 1 and cause in printed.err


def test_under_the_house_rule_race_goes_to_the_most_full_rows(capsys):
    assert (
        main(
            [
                "match",
                "race",
                "--players",
                "medium,medium",
                "--games",
                "12",
                "--house-rule",
                "--json",
            ]
        )
        == 0
    )
    for record in map(json.loads, capsys.readouterr().out.splitlines()):
        assert record["full_rows"][record["winners"][0]] == max(record["full_rows"]) > 2
