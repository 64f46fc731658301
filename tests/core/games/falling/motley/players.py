"""Measures players of Motley: `python -m tests.core.games.falling.motley.players`."""

from itertools import product
from statistics import mean, median

from core.buttons import UP
from core.games.falling.bot.judge import Judge
from core.games.falling.bot.weights import DIGGING
from core.games.falling.motley.bot import BEAM, MotleyPilot
from core.games.falling.motley.rules import TAKEN, Motley
from core.grid import Grid
from core.play.match import Match
from tests.core.games.falling.hands import hold, next_piece

FIRST_SEED = 5000


def bot_game(seed, most_lines, clock=0, beam=BEAM):
    """With a beam of 1 it looks a single move ahead."""
    game = Motley(seed, {"clock": clock})
    match = Match(game, [MotleyPilot(game, beam)])
    while not game.over and game.lines < most_lines:
        match.run_frame()
    return game


def colour_blind_game(seed, seconds, picks):
    """After so long a look at each piece, it packs as well as the other games' bot."""
    game = Motley(seed, {})
    while not game.over:
        pieces = game.pieces
        hold(game, 0, 60 * seconds)
        if game.under_control and game.pieces == pieces:
            grid = Grid(game.WIDTH, game.HEIGHT - game.solid)
            grid.restore(["rows", game.grid.rows[: grid.height]])
            judge = Judge(grid)
            judge.find_tops()
            judge.survey(DIGGING)
            spots = [
                (judge.cost(form, x, judge.rest(form, x)), shape, state, x)
                for shape, colour in enumerate(game.offer)
                if colour != TAKEN and (picks or shape == game.shape)
                for state, (form, _, _) in enumerate(game.POSES[shape])
                for x in range(game.WIDTH + 1 - form.width)
                if judge.rest(form, x) >= 0
            ]
            if spots:
                _, game.shape, game.state, game.x = min(spots)
                game.form, game.y = game.POSES[game.shape][game.state][0], 0
            game.step(UP)
        next_piece(game)
    return game


def main():
    for picks, seconds in product((False, True), (2, 3, 4)):
        games = [colour_blind_game(FIRST_SEED + number, seconds, picks) for number in range(200)]
        times = [game.frames / 60 for game in games]
        print(
            f"ignoring colour, {picks=}, {seconds} s a piece: median {median(times):.0f} s,",
            f"{sum(time <= 120 for time in times)} of 200 out in two minutes,",
            f"median {median(game.lines for game in games)} lines",
        )
    lines = [bot_game(FIRST_SEED + number, 1500, beam=1).lines for number in range(100)]
    print(f"minding colour, a move ahead: median {median(lines)} lines")
    for clock in (1, 0):
        games = [bot_game(FIRST_SEED + number, 1500, clock) for number in range(20)]
        print(
            f"the bot, clock {clock}: mean {mean(game.lines for game in games):.0f} lines,",
            f"{sum(game.over for game in games)} of 20 lost before being stopped at 1,500",
        )


if __name__ == "__main__":
    main()
