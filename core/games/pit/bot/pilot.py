"""Chooses where each piece goes, and presses the buttons that take it there."""

from core.buttons import DOWN, LEFT, PAD, RIGHT, SELECT, UP, A, B
from core.games.pit.bot.judge import Judge
from core.games.pit.pieces import AFTER_TURN, CUBES_AT, POSE_SIZE, POSES, TURNS, Piece
from core.games.pit.rules import ENTRY_FRAMES, FRAME, STEP_TICKS, TICK, Pit, collapse, steer
from core.games.pit.spot import Spot
from core.play.seats import Seat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    Drops = list[tuple[int, int, int, list[int]]]  # cheapest first: cost, x, y and the layers after

_TURN_BUTTONS = (B | LEFT, B | RIGHT, B | UP, B | DOWN, SELECT | LEFT, SELECT | RIGHT)
_NARROW_WIDTH = 3  # drops that the next piece is tried on. A wider pit does without.
_POSES_A_FRAME = (1 + _NARROW_WIDTH) * POSES // (ENTRY_FRAMES - 1) + 1  # enough to be in time
_WORST = 0x3FFFFFFF
_SLOWEST = 6  # frames between presses, while there is time to be watched


def _shortest_turns() -> list[tuple[int, list[int]]]:
    """Each orientation and the presses that reach it from the first, nearest first."""
    found: list[tuple[int, list[int]]] = [(0, [])]
    for pose, presses in found:
        for turn in range(TURNS):
            turned = AFTER_TURN[pose * TURNS + turn]
            if turned not in [known for known, _ in found]:
                found.append((turned, presses + [_TURN_BUTTONS[turn]]))
    return found


SHORTEST_TURNS = _shortest_turns()


def _cubes(piece: Piece, pose: int) -> bytes:
    return bytes(piece.poses[pose * POSE_SIZE + CUBES_AT : (pose + 1) * POSE_SIZE])


class Pilot(Seat):
    """It plans between pieces, so it simply drops one that was already falling when it sat down."""

    def __init__(self, game: Pit) -> None:
        self._game = game
        self._judge = Judge(game.side, game.depth)
        self._trial = Spot(game.layers, game.side, game.shapes[0])
        self._thought: Iterator[None] | None = None
        self._route: list[int] = []  # the buttons for each frame
        self._at = 0

    def action(self) -> int:
        game = self._game
        if not game.under_control or game.sliding:
            return 0
        if self._at < len(self._route):
            self._at += 1
            return self._route[self._at - 1]
        return A & ~game.buttons

    def think(self) -> None:
        game = self._game
        if game.under_control or game.wait >= ENTRY_FRAMES:
            self._thought = None
            return
        if not self._thought:
            self._thought = self._plan()
        slices = _POSES_A_FRAME
        for _ in self._thought:
            slices -= 1
            if not slices:
                return

    def _plan(self) -> "Iterator[None]":
        """Keeps the best straight drops that can be reached in time, and tries the next on each."""
        game = self._game
        piece = game.spot.piece
        self._route = []
        self._at = 0
        width = _NARROW_WIDTH if game.side == 3 else 1
        best: list[tuple[int, list[int], list[int]]] = []  # each a cost, its layers and a route
        drops: dict[bytes, Drops] = {}  # orientations that look alike share theirs
        for pose, turns in SHORTEST_TURNS:
            cubes = _cubes(piece, pose)
            if cubes not in drops:
                drops[cubes] = self._drops(game.layers, piece, pose)
            for cost, x, y, layers in drops[cubes]:
                if len(best) == width and cost >= best[-1][0]:
                    break
                is_new = layers not in [kept for _, kept, _ in best]
                if is_new and (route := self._route_to(piece, turns, x, y)):
                    best = sorted(best + [(cost, layers, route)])[:width]
                    self._route = best[0][2]
            yield
        if len(best) > 1:
            yield from self._look_ahead(best)

    def _look_ahead(self, best: list[tuple[int, list[int], list[int]]]) -> "Iterator[None]":
        game = self._game
        piece = game.shapes[game.next]
        least = _WORST
        for _, layers, route in best:
            tried = []
            for pose in range(POSES if Spot(layers, game.side, piece).enter(piece) else 0):
                if _cubes(piece, pose) not in tried:
                    tried.append(_cubes(piece, pose))
                    drops = self._drops(layers, piece, pose)
                    if drops and drops[0][0] < least:
                        least = drops[0][0]
                        self._route = route
                yield

    def _drops(self, layers: list[int], piece: Piece, pose: int) -> "Drops":
        game = self._game
        spot = Spot(layers, game.side, piece)
        spot.pose = pose
        spot.z = game.depth - spot.size(2)
        top = game.depth - layers.count(0)
        drops = []
        for y in range(game.side + 1 - spot.size(1)):
            for x in range(game.side + 1 - spot.size(0)):
                if spot.fits(pose, x, y, spot.z):
                    spot.x = x
                    spot.y = y
                    after = layers[:]
                    spot.add_to(after, spot.landing(top))
                    collapse(after, game.full)
                    drops.append((self._judge.cost(after), x, y, after))
        return sorted(drops)

    def _route_to(self, piece: Piece, turns: list[int], x: int, y: int) -> list[int]:
        """Rehearses turning and then moving the falling piece. Empty if anything is in the way."""
        trial = self._trial
        ticks = STEP_TICKS[self._game.level]
        if not trial.enter(piece):
            return []
        route: list[int] = []
        timer = ticks * TICK
        turned = held = rest = 0
        while True:
            if turned < len(turns):
                press = turns[turned]
            elif trial.x != x:
                press = LEFT if x < trial.x else RIGHT
            elif trial.y != y:
                press = UP if y < trial.y else DOWN
            else:
                press = A
            if rest or press & held & PAD:
                press = 0
                rest = max(rest - 1, 0)
            elif press == A:
                return route + [A]
            else:
                before = (trial.pose, trial.x, trial.y)
                steer(trial, press)
                if before == (trial.pose, trial.x, trial.y):
                    return []
                turned += 1
                rest = min(ticks // 3, _SLOWEST)
            route.append(press)
            held = press
            timer -= FRAME
            if timer <= 0:
                timer += ticks * TICK
                if not trial.move(0, 0, 1):
                    return []
