"""What the two table games share on a cable."""

from core.games.table.choices import EMPTY, PERSON
from core.games.table.table import MOST_PLAYERS


def seated(options: dict[str, int]) -> dict[str, int]:
    """The handhelds take the first seats. The rest keep any bots that the host chose for them."""
    options["player"] %= options["players"]
    for player in range(MOST_PLAYERS):
        key = f"seat{player + 1}"
        options[key] = PERSON if player < options["players"] else options.get(key) or EMPTY
    return options
