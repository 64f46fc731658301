"""The results of a game in rounds. Nothing loads this until the game is over."""

from core.games.falling.rounds import Rounds


def report(game: Rounds) -> tuple[str, list[tuple[str, str]]]:
    own, rival = game.player, 1 - game.player
    tallies = (
        ("ROUNDS", game.wins),
        ("ROWS SENT", game.sent),
        ("LINES", game.lines),
        ("PIECES", game.pieces),
    )
    rows = [(label, f"{tally[own]} - {tally[rival]}") for label, tally in tallies]
    if not game.over:
        return "NOT FINISHED", rows
    return "YOU WIN!" if game.winner == own else f"P{rival + 1} WINS", rows
