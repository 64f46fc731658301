"""Opens stored games and replays, of any version. Nothing that is opened is trusted."""

from core.chance import MAX_SEED
from core.games.game import REVISION, Mode
from core.play.playback import whole_frames
from core.state import require
from core.storage.record import NewerRecordError, RecordError, mapping, unseal, version_of
from core.storage.replay import CUT, Replay
from core.storage.store import GAME, REPLAY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from core.options import Choices

_MOST_FRAMES = 1 << 26  # twelve days
_NO_GAME = "is damaged: it names no game that can be played"


def open_replay(data: bytes, known: "Mode | None" = None) -> Replay:
    """Raises RecordError, which says why, unless it can be played.

    With a `known` mode the catalog is not loaded, and a record of any other is refused.
    """
    values = unseal(REPLAY, data)
    version = version_of(data)
    try:
        if version == 1:
            from core.storage.version1.choices import upgrade_options

            values = upgrade_options(values)
        name, seed, pairs, frames, tape = values
        require(isinstance(tape, bytes) and isinstance(frames, int))
        if frames == CUT and version > 1:
            frames = whole_frames(tape)
        require(0 <= frames <= _MOST_FRAMES)
        return Replay(
            name, seed, _mode_and_options(name, seed, pairs, known)[1], frames, tape, version
        )
    except RecordError:
        raise
    except (IndexError, KeyError, TypeError, ValueError):
        raise RecordError(_NO_GAME)


def open_game(
    data: bytes, known: "Mode | None" = None
) -> "tuple[Mode, int, Choices, list[Any], list[Any], bool]":
    """The mode, seed and options, the rules' state, the recording's bookmark, and whether the
    result has been filed. Raises RecordError, as for a replay.
    """
    values = unseal(GAME, data)
    try:
        if version_of(data) == 1:
            from core.storage.version1.game import upgrade_game

            values = upgrade_game(values)
        name, seed, pairs, state, bookmark, is_filed = values
        mode, options = _mode_and_options(name, seed, pairs, known)
        return mode, seed, options, state, bookmark, bool(is_filed)
    except RecordError:
        raise
    except (IndexError, KeyError, TypeError, ValueError):
        raise RecordError(_NO_GAME)


def _mode_and_options(
    name: str, seed: int, pairs: "list[Any]", mode: "Mode | None"
) -> "tuple[Mode, Choices]":
    if mode is None:
        from core.games.catalog import find

        mode = find(name)
    require(mode.name == name)
    options = mapping(pairs, (int, str))
    require(isinstance(seed, int) and 0 <= seed <= MAX_SEED and options.setdefault(REVISION, 1) > 0)
    if options[REVISION] > mode.revision:
        raise NewerRecordError("has rules from a newer Quadromino")
    known = {option.key: option for option in mode.options + mode.handling + mode.unlisted}
    for key, choice in options.items():
        require(key == REVISION or known[key].value_of(choice) is not None)
    return mode, options
