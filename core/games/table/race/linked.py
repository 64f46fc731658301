"""Race on a cable. The table is the same on every handheld, and hears of all hands equally late.

So the box and the queues are shared fairly. This player's piece moves on their own screen at once.
"""

from core.games.table.linked import seated
from core.games.table.moves import NOTHING, piece_of
from core.games.table.race.rules import GRAB, PLACE, UNLOAD, is_in_view
from core.games.table.race.session import ENDED, REACHING, READY, RaceSession
from core.link.lockstep import CHECK_MASK
from core.state import require

STEP = 256  # from a bot in the first seat, action // STEP is a step for Race.act()

# A message is a step for Race.act(), or one of these plus _MOVE times a move.
_HOVER = 30
_PLACE_AT = 31
_MOVE = 32


class LinkedRace(RaceSession):
    def __init__(self, seed: int, options: dict[str, int]) -> None:
        super().__init__(seed, seated(options))
        self.order.insert(0, self.order.pop(options["player"]))
        self.player = options["player"]
        self.people = [self.player]
        self.message = self.checksum = 0
        self.placed = NOTHING  # a move that the table has yet to hear of

    def step(self, action: int, seat: int = 0) -> None:
        if not seat:
            self.message = action // STEP
            action %= STEP
        RaceSession.step(self, action, seat)

    def decide(self, player: int, action: int) -> None:
        require(READY < self.phase < ENDED)
        game = self.game
        hand = game.hands[player]
        if action % _MOVE >= _HOVER:
            move = action // _MOVE
            require(is_in_view(move) and piece_of(move) == hand.piece)
            hand.hovering = move
            action = PLACE if action % _MOVE == _PLACE_AT else 0
        if action == PLACE and player == self.player:
            self.placed = NOTHING
        if action:
            self.act(player, action)
        else:
            self.carries += 1
        state = self.frames + game.grabbed + game.boards[player].uncovered + hand.hovering
        self.checksum = self.checksum * 31 + state & CHECK_MASK

    def enter(self, phase: int, event: int, timer: int = 0) -> None:
        RaceSession.enter(self, phase, event, timer)
        if phase == REACHING:
            self.message = GRAB  # the table answers before the reach is over
        elif phase == ENDED:
            self.placed = NOTHING

    def hover(self, cursor: int) -> None:
        RaceSession.hover(self, cursor)
        self.message = _HOVER + _MOVE * cursor

    def grab(self) -> bool:
        return self.game.hands[self.player].piece != NOTHING

    def place(self) -> None:
        self.placed = self.cursor
        self.message = _PLACE_AT + _MOVE * self.cursor

    def unload(self, opponent: int) -> None:
        self.message = UNLOAD + opponent
