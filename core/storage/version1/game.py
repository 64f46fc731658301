"""Version 1 stored a game's fields in order, and its bots' thoughts among them.

The fields are given their names. The bots think again, and the recording ends where it was stored.
"""

from core.state import require
from core.storage.version1.choices import upgrade_options

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Names in their old order. A dash is a field that is no longer stored.
_ENGINE = (
    "frames over chance grid queue buttons won score lines level pieces clears under_control "
    "shape state x y last_rotation rotated_x rotated_y since_lock cleared "
)
_CLASSIC = _ENGINE + "previews shift_timer fall_timer soft_timer soft_armed soft_rows strikes"
_MODERN = _ENGINE + (
    "bag dealt held_shape may_hold kept direction shift_timer fallen lock_timer resets lowest "
    "last_kick kick_before scorer "
)
_DUELLIST = _MODERN + "holes incoming outgoing sent "
_VERSUS = _DUELLIST + "rival -"
_TABLE = "frames over - game phase timer held repeat_in cursor verdict unrotated "
_RACE = _TABLE + "- victim"
_SACKSON = _TABLE + "- actor focus spots changed_at"
_PARTS = {
    "chance": "first second third",
    "holes": "first second third",
    "grid": "rows -",
    "scorer": "spin back_to_back combo perfect last_was_hard spins back_to_backs longest_combo "
    "perfects",
    "rival": _DUELLIST,
}
_TABLE_GAME = 3  # its place among a table's fields
_RACERS = 11


def upgrade_game(values: "list[Any]") -> "list[Any]":
    name, seed, options, state, _ = upgrade_options(values)
    # The count of fields tells the rules, also for a mode that someone added to the first release.
    layouts = (_CLASSIC, _MODERN, _VERSUS, _RACE, _SACKSON)
    layout = {len(names.split()): names for names in layouts}[len(state)]
    if layout == _RACE:
        state[_TABLE_GAME] = _race(state[_TABLE_GAME], state[_RACERS])
    elif layout == _SACKSON:
        state[_TABLE_GAME] = ["history", state[_TABLE_GAME]]
    return [name, seed, options, _named(layout, state), [], False]


def _race(game: "list[Any]", racers: "list[Any]") -> "list[Any]":
    """A bot's own state used to say where its piece hovers. The bots are the last players."""
    boards, hands, grabbed, over = game
    hands = [_named("piece from_queue queue", hand) for hand in hands]
    for hand, racer in zip(hands[len(hands) - len(racers) :], racers):
        hand += ["hovering", racer[1]]
    boards = [["laid", laid] for laid in boards]
    return _named("boards hands grabbed over", [boards, hands, grabbed, over])


def _named(layout: str, values: "list[Any]") -> "list[Any]":
    names = layout.split()
    require(isinstance(values, list) and len(values) == len(names))
    named = []
    for name, value in zip(names, values):
        if name != "-":
            named += [name, _named(_PARTS[name], value) if name in _PARTS else value]
    return named
