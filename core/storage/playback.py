"""Sets a replay up as a match."""

from core.games.game import Mode
from core.play.match import Match
from core.storage.replay import Replay


def match_for(replay: Replay, mode: Mode) -> Match:
    """Run it for the replay's frames, and no more."""
    rules = mode.start(replay.seed, replay.options)
    if replay.version == 1:
        from core.storage.version1.tape import Buttons

        return Match(rules, [Buttons(replay.tape)] + mode.opponents(rules, replay.seed))
    from core.play.playback import Tape

    return Match(rules, Tape(replay.tape, rules.seats).seats())
