"""What the menus need to know of both table games: who can play, and how boards are ranked."""

from core.games.game import Ranking
from core.options import Option

PERSON = 0
GREEDY = 1
EASY = 2
MEDIUM = 3
HARD = 4
EMPTY = 5
LEVELS = ("PERSON", "GREEDY", "EASY", "MEDIUM", "HARD", "EMPTY")

SPACES_LEFT = Ranking("SPACES LEFT", True, unit=" SPACES LEFT")


def player_option(number: int, least: int, most: int, default: int) -> Option:
    names = ",".join(LEVELS[least : most + 1])
    about = "HOW WELL THIS BOT PLAYS" if least else "A PERSON, OR A BOT'S LEVEL"
    return Option(f"seat{number}", f"PLAYER {number}", names, default, least, help=about)
