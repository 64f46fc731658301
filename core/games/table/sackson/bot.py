"""Chooses moves at Sackson, from the offer and the boards alone."""

from core.games.table.board import Board
from core.games.table.bot.costs import HEIGHT_UNIT, height_cost, is_last, packing_cost
from core.games.table.bot.search import COST_SHIFT, MOVE_MASK, NO_CHOICE, Search, shortlist
from core.games.table.choices import GREEDY, HARD
from core.games.table.moves import NOTHING, shape_of, y_of
from core.games.table.sackson.rules import PLAYING, SET, Sackson, open_columns

# For each level: how blurred its costs are, and how many moves it looks beyond.
SALT = 7919  # keeps its chance apart from the box's
_BLURS = (0, HEIGHT_UNIT, 400, 260, 0)
_BREADTHS = (1, 1, 1, 3, 12)

# A thought is a series of passes, each of which searches one board with every piece on offer.
_SPYING = 0  # the next player's board: which piece do they want most?
_RATING = 1  # its own board
_TRYING = 2  # its own board after one of the best moves: how would the rest then fit?
_DONE = 3

# For each size of offer, the slices after which no further move is tried.
_PATIENCE = (0, 0, 49, 49, 49, 49, 78, 78)
_TRIAL_WORK = 10  # laying a piece, and lifting the one before
_ELIMINATION = 4000  # the most that one turn can add to a cost
_CRAMPED = 140  # for a piece left on offer with no spot; less the more spots it has


class SacksonBot:
    """Thinks for whoever is to play: start(), then think() until done(), then read `move`.

    That is NOTHING when no piece can be used. Thinking allocates next to nothing.
    """

    def __init__(self, game: Sackson, seed: int) -> None:
        self._game = game
        self._spare = Board()
        self.search = Search(open_columns, seed ^ SALT, _BREADTHS[HARD])
        self.spots = [NOTHING] * SET  # the cheapest move for each shape that has any
        self.found = [NO_CHOICE] * SET  # each piece's cheapest choice in this pass, in order
        self.ranked = [NO_CHOICE] * _BREADTHS[HARD]
        self.start(GREEDY)

    def start(self, level: int) -> None:
        self.level = level
        self.slices = self.credit = self.trial = 0
        self.move = self.wanted = NOTHING
        self.least = NO_CHOICE
        for shape in range(SET):
            self.spots[shape] = NOTHING
        for place in range(len(self.ranked)):
            self.ranked[place] = NO_CHOICE
        spies = level == HARD and self._rivals() and self._game.offered() > 1
        self._begin(_SPYING if spies else _RATING)

    def done(self) -> bool:
        return self.stage == _DONE

    def think(self) -> None:
        self.slices += 1
        cost = height_cost if self.level == GREEDY else packing_cost
        while self.stage != _DONE and self.search.advance(self._board(), cost):
            self._note()
            if not self._search_next_piece():
                self._end_pass()

    def _board(self) -> Board:
        game = self._game
        if self.stage == _TRYING:
            return self._spare
        return game.boards[game.player if self.stage == _RATING else game.next_player()]

    def _rivals(self) -> int:
        return self._game.states.count(PLAYING) - 1

    def _begin(self, stage: int) -> None:
        self.stage = stage
        self.shape = -1
        self.cramp = 0
        for place in range(SET):
            self.found[place] = NO_CHOICE
        self._search_next_piece()

    def _search_next_piece(self) -> bool:
        taken = shape_of(self.ranked[self.trial]) if self.stage == _TRYING else NOTHING
        for shape in range(self.shape + 1, SET):
            piece = self._game.offer[shape]
            if piece != NOTHING and shape != taken:
                self.shape = shape
                keep = _BREADTHS[self.level] if self.stage == _RATING else 1
                self.search.start(piece, _BLURS[self.level], keep)
                return True
        return False

    def _note(self) -> None:
        search = self.search
        self.cramp += _CRAMPED // (1 + search.count)
        shortlist(self.found, SET, search.best[0])
        if self.stage == _RATING and search.count:
            self.spots[self.shape] = search.best[0] & MOVE_MASK
            credit = self._credit(self.shape) << COST_SHIFT
            for place in range(min(search.count, search.keep)):
                if not shortlist(self.ranked, search.keep, search.best[place] - credit):
                    break
                search.work += 1

    def _credit(self, shape: int) -> int:
        return self.credit if shape == self.wanted else 0

    def _end_pass(self) -> None:
        if self.stage == _SPYING:
            self.wanted = shape_of(self.found[0])
            self.credit = self._rise(1, self.found[0] >> COST_SHIFT) * 3 // 4
            self._begin(_RATING)
        elif self.stage == _TRYING:
            self._spare.lift()
            self._weigh(self._outlook())
            self._try_next()
        elif self.ranked[1] != NO_CHOICE and self._game.offered() - 1 > self._rivals():
            self._spare.copy(self._board())
            self._try_next()
        else:  # there is nothing to compare, or its next piece will come from an unseen set
            self.move = NOTHING if self.ranked[0] == NO_CHOICE else self.ranked[0] & MOVE_MASK
            self.stage = _DONE

    def _rise(self, place: int, cost: int) -> int:
        """How far above `cost` the piece at this place in `found` is."""
        return min((self.found[place] >> COST_SHIFT) - cost, _ELIMINATION)

    def _outlook(self) -> int:
        """What the next turn adds to the move on trial.

        It expects something between the best piece and what is left if rivals take the best.
        With no rivals it will have to place even the worst.
        """
        choice = self.ranked[self.trial]
        cost = (choice >> COST_SHIFT) + self._credit(shape_of(choice))
        worst = self._rivals() or self._game.offered() - 2
        return (self._rise(0, cost) + self._rise(worst, cost)) * 5 // 16 + self.cramp

    def _weigh(self, outlook: int) -> None:
        choice = self.ranked[self.trial]
        self.trial += 1
        if (choice >> COST_SHIFT) + outlook < self.least:
            self.least = (choice >> COST_SHIFT) + outlook
            self.move = choice & MOVE_MASK

    def _try_next(self) -> None:
        while self.trial < len(self.ranked) and self.ranked[self.trial] != NO_CHOICE:
            move = self.ranked[self.trial] & MOVE_MASK
            if is_last(self._spare, y_of(move)):
                self._weigh(0)
            elif self.trial and self.slices > _PATIENCE[self._game.offered()]:
                break
            else:
                self._spare.lay(move)
                self.search.work += _TRIAL_WORK
                self._begin(_TRYING)
                return
        self.stage = _DONE
