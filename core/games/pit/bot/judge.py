"""How bad a stack is. The weights were tuned by the cross-entropy method, in a 3x3x6 pit."""

_GAP = 64  # an empty cell with a cube somewhere above it
_LAYER_WITH_GAPS = 72
_ROOFED_GAP = 42  # the cube is right on top of it
_STEP = 4  # for each layer of difference between neighbouring columns
_CLIFF = 27  # and again for each after the first
_SHAFT = 24  # an open cell that is closed in on all four sides
_TRENCH = 17  # or on two opposite sides
_OPEN_CORNER = 12
_OPEN_EDGE = -16  # only where the side is 3
_HEIGHT = 10  # for each cube and each layer below it
_NEAR_TOP = 11  # a cube in the top three layers, by the square of how far up them it is
_IN_THE_WAY = 26  # a cube in the top two layers and the far two rows, where pieces enter
_IMBALANCE = 6  # between the open cells of the two colours of a chessboard


def _count(mask: int) -> int:
    return bin(mask).count("1")


class Judge:
    def __init__(self, side: int, depth: int) -> None:
        self._side = side
        self._depth = depth
        self._full = full = (1 << side * side) - 1
        self._far = far = (1 << side) - 1  # each of these four is the cells along a wall
        self._near = near = far << side * (side - 1)
        self._left = left = full // far
        self._right = right = left << side - 1
        self._corners = (far | near) & (left | right)
        self._edges = (far | near) ^ (left | right) if side == 3 else 0
        self._black = 0x1555555 & full  # a chessboard, since the side is odd

    def cost(self, layers: list[int]) -> int:
        """For layers of which none is full."""
        side = self._side
        cost = covered = above = above_x = above_y = 0
        for z in range(len(layers) - 1, -1, -1):
            layer = layers[z]
            if not layer:
                continue
            if gaps := covered & ~layer:
                cost += _LAYER_WITH_GAPS + _GAP * _count(gaps) + _ROOFED_GAP * _count(gaps & above)
            covered |= layer
            above = layer
            cost += self._height_cost(layer, z)
            empty = self._full ^ covered
            across = (covered >> 1 | self._right) & ((covered & ~self._right) << 1 | self._left)
            along = (covered >> side | self._near) & ((covered & ~self._near) << side | self._far)
            steps_x = (covered ^ covered >> 1) & ~self._right
            steps_y = (covered ^ covered >> side) & ~self._near
            cost += _STEP * (_count(steps_x) + _count(steps_y))
            if above_x | above_y:
                cost += _CLIFF * (_count(steps_x & above_x) + _count(steps_y & above_y))
            above_x = steps_x
            above_y = steps_y
            cost += (
                _SHAFT * _count(empty & across & along)
                + _TRENCH * _count(empty & (across | along))
                + _OPEN_CORNER * _count(empty & self._corners)
                + _OPEN_EDGE * _count(empty & self._edges)
                + _IMBALANCE * abs(_count(empty) - 2 * _count(empty & self._black))
            )
        return cost

    def _height_cost(self, layer: int, z: int) -> int:
        danger = max(z + 4 - self._depth, 0)
        cost = (_HEIGHT * z + _NEAR_TOP * danger * danger) * _count(layer)
        if danger > 1:
            cost += _IN_THE_WAY * _count(layer & (1 << 2 * self._side) - 1)
        return cost
