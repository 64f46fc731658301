"""Plays the table games' bots against each other, and sums up how they did."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from core.chance import MAX_SEED
from core.games.table.board import COLUMNS_OF, FLOOR
from core.games.table.choices import EASY, GREEDY, HARD, MEDIUM
from core.games.table.moves import NOTHING, colour_of, form_of, shape_of, x_of, y_of
from core.games.table.race.bot import Racer
from core.games.table.race.rules import Race
from core.games.table.sackson.bot import SacksonBot
from core.games.table.sackson.rules import Sackson
from core.games.table.table import FEWEST_PLAYERS, MOST_PLAYERS
from core.pieces import SHAPES
from firmware.errors import UserError

Record = dict[str, Any]

_RACERS = {"easy": EASY, "medium": MEDIUM, "hard": HARD}
BOTS = {"sackson": {"greedy": GREEDY} | _RACERS, "race": _RACERS}
_Z_95 = 1.96


def check_players(game: str, names: Sequence[str]) -> None:
    for name in names:
        if name not in BOTS[game]:
            raise UserError(
                f"{game} has no bot called {name!r}; choose from {', '.join(BOTS[game])}"
            )
    if not FEWEST_PLAYERS <= len(names) <= MOST_PLAYERS:
        raise UserError(
            f"{game} takes {FEWEST_PLAYERS} to {MOST_PLAYERS} players, not {len(names)}; "
            "name them with commas, as in --players hard,easy"
        )


def play_match(
    game: str, names: Sequence[str], games: int, seed: int, house_rule: bool = False
) -> Iterator[Record]:
    """One record a game. Each has the next seed, and the next player starts it."""
    play = _play_sackson if game == "sackson" else _play_race
    levels = [BOTS[game][name] for name in names]
    for number in range(games):
        game_seed = seed + number & MAX_SEED
        outcome = play(levels, game_seed, number % len(names), house_rule)
        yield {"game": game, "seed": game_seed, "players": list(names)} | outcome


def _play_sackson(levels: Sequence[int], seed: int, first: int, house_rule: bool) -> Record:
    game = Sackson(seed, len(levels), first, house_rule)
    bot = SacksonBot(game, seed)
    moves = []
    while not game.over:
        offer = [list(_describe(piece).values()) for piece in game.offer if piece != NOTHING]
        entry: Record = {"player": game.player, "offer": offer}
        bot.start(levels[game.player])
        while not bot.done():
            bot.think()
        if bot.move == NOTHING:
            game.eliminate()
            moves.append(entry | {"eliminated": True})
        else:
            game.play(bot.move)
            moves.append(entry | _describe(bot.move) | {"cells": cells_of(bot.move)})
    return {"moves": moves} | game.result()


class _RecordedRace(Race):
    def __init__(self, seed: int, players: int, by_rows: bool) -> None:
        super().__init__(seed, players, by_rows)
        self.moves: list[Record] = []

    def place(self, player: int, move: int) -> None:
        super().place(player, move)
        self.moves.append({"player": player} | _describe(move) | {"cells": cells_of(move)})

    def unload(self, player: int, opponent: int) -> None:
        piece = self.hands[player].piece
        super().unload(player, opponent)
        self.moves.append({"player": player} | _describe(piece) | {"to": opponent})


def _play_race(levels: Sequence[int], seed: int, first: int, house_rule: bool) -> Record:
    """Everyone plays at once, so to start is only to act first within each frame."""
    game = _RecordedRace(seed, len(levels), house_rule)
    order = [(first + step) % len(levels) for step in range(len(levels))]
    racers: list[Racer] = []
    seats = [Racer(game, player, levels[player], seed, 0, racers) for player in order]
    while not game.over:
        game.tick()
        for player, seat in zip(order, seats, strict=True):
            if action := seat.action():
                game.act(player, action)
        for seat in seats:
            seat.think()
    return {"moves": game.moves} | game.result()


def _describe(piece: int) -> Record:
    return {"shape": SHAPES[shape_of(piece)], "colour": colour_of(piece)}


def cells_of(move: int) -> list[list[int]]:
    """A move's cells as [x, y] from the bottom left, bottom row first."""
    rows = list(enumerate(form_of(move).rows, y_of(move)))
    return [
        [x_of(move) + column, FLOOR - 1 - y]
        for y, mask in reversed(rows)
        for column in COLUMNS_OF[mask]
    ]


@dataclass
class Tally:
    """One player's totals."""

    name: str
    games: int = 0
    wins: int = 0  # outright
    shared: int = 0
    uncovered: int = 0
    eliminated: int = 0


def tally(names: Sequence[str], records: Iterable[Record]) -> list[Tally]:
    tallies = [Tally(name) for name in names]
    for record in records:
        for player, totals in enumerate(tallies):
            totals.games += 1
            totals.wins += record["winners"] == [player]
            totals.shared += player in record["winners"] and len(record["winners"]) > 1
            totals.uncovered += record["uncovered"][player]
        for move in record["moves"]:
            tallies[move["player"]].eliminated += "eliminated" in move
    return tallies


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """The 95% interval of a share of wins. Unlike the normal one, it holds near 0 and 1."""
    centre = wins + _Z_95**2 / 2
    reach = _Z_95 * math.sqrt(wins * (games - wins) / games + _Z_95**2 / 4)
    scale = games + _Z_95**2
    return max(0.0, (centre - reach) / scale), min(1.0, (centre + reach) / scale)


def table(game: str, tallies: Sequence[Tally]) -> str:
    rows = [
        ["player", "wins", "win rate", "95% interval", "shared", "mean uncovered", "eliminated"]
    ]
    for number, totals in enumerate(tallies, 1):
        low, high = wilson_interval(totals.wins, totals.games)
        rows.append(
            [
                f"{number} {totals.name}",
                str(totals.wins),
                f"{totals.wins / totals.games:.1%}",
                f"{low:.1%} - {high:.1%}",
                str(totals.shared),
                f"{totals.uncovered / totals.games:.1f}",
                str(totals.eliminated),
            ]
        )
    if game == "race":
        rows = [row[:-1] for row in rows]
    first, *others = (max(map(len, column)) for column in zip(*rows, strict=True))
    return "\n".join(
        "  ".join([row[0].ljust(first), *map(str.rjust, row[1:], others)]) for row in rows
    )
