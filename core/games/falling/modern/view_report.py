"""The results of a game of Modern. Nothing loads this until the game is over."""

from core.games.falling.view import report as falling

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.games.falling.modern.rules import Modern
    from core.games.falling.modern.versus import Versus


def report(game: "Modern") -> tuple[str, list[tuple[str, str]]]:
    heading, rows = falling.report(game)
    if game.fixed_level:
        rows = [row for row in rows if row[0] != "LEVEL"]
    if game.revision > 1:
        at = [label for label, _ in rows].index("PIECES/SEC") + 1
        keys = ("KEYS/PIECE", falling.ratio_text(game.keys, game.pieces))
        rows = rows[:at] + [keys, ("FINESSE FAULTS", str(game.faults))] + rows[at:]
    scorer = game.scorer
    return heading, rows + [
        ("T-SPINS", str(scorer.spins)),
        ("BACK TO BACK", str(scorer.back_to_backs)),
        ("BEST COMBO", str(scorer.longest_combo)),
        ("PERFECT", str(scorer.perfects)),
    ]


def versus_report(game: "Versus") -> tuple[str, list[tuple[str, str]]]:
    rows = [("BOT", game.rival_name), ("SENT - GOT", f"{game.sent} - {game.rival.sent}")]
    if game.revision > 1:
        rows.append(("ATTACK/MIN", falling.ratio_text(3600 * game.attacked, game.frames)))
    return "YOU WIN!" if game.won else "BOT WINS", rows + report(game)[1]
