"""A piece in the pit: where it is, and how it moves among the settled cubes."""

from core.fast import inner_loop
from core.games.pit.pieces import AFTER_TURN, CUBES_AT, POSE_SIZE, POSES, TURNS, Piece
from core.state import Stateful


class Spot(Stateful):
    """x, y and z are the least corner of the box around the piece. Layer 0 is the lowest.

    Each layer is a mask with bit `side * y + x` for each cube, so a side is at most 5.
    """

    FIELDS = ("pose", "x", "y", "z")

    def __init__(self, layers: list[int], side: int, piece: Piece) -> None:
        self._layers = layers
        self._side = side
        self._depth = len(layers)
        self.piece = piece
        self.pose = self.x = self.y = self.z = 0

    def enter(self, piece: Piece) -> bool:
        """At the top, in the far corner. False if it is blocked there."""
        self.piece = piece
        self.pose = self.x = self.y = 0
        self.z = self._depth - self.size(2)
        return self.fits(0, 0, 0, self.z)

    def size(self, axis: int) -> int:
        return self.piece.poses[self.pose * POSE_SIZE + axis] & 7

    def cube(self, number: int) -> int:
        """LAYER * z + side * y + x. They come lowest first."""
        code = self.piece.poses[self.pose * POSE_SIZE + CUBES_AT + number]
        return code + (self.z << 5) + self._side * self.y + self.x

    def is_inside(self) -> bool:
        return (
            self.pose < POSES
            and max(self.x + self.size(0), self.y + self.size(1)) <= self._side
            and self.z + self.size(2) <= self._depth
        )

    @inner_loop
    def fits(self, pose: int, x: int, y: int, z: int) -> bool:
        """For a box that is no higher than the top of the pit."""
        poses: bytearray = self.piece.poses
        side: int = self._side
        at = pose * POSE_SIZE
        if x < 0 or y < 0 or z < 0 or x + (poses[at] & 7) > side or y + (poses[at + 1] & 7) > side:
            return False
        layers = self._layers
        cubes: int = self.piece.cubes
        shift = side * y + x
        for index in range(at + CUBES_AT, at + CUBES_AT + cubes):
            layer: int = layers[z + (poses[index] >> 5)]
            if layer >> shift + (poses[index] & 31) & 1:
                return False
        return True

    def move(self, right: int, down: int, fall: int = 0) -> bool:
        return self._go(self.pose, self.x + right, self.y + down, self.z - fall)

    def turn(self, turn: int) -> bool:
        """Walls, floor and top push the piece back inside. A settled cube refuses the turn."""
        pose = AFTER_TURN[self.pose * TURNS + turn]
        x = self._turned(pose, 0, self.x, self._side)
        y = self._turned(pose, 1, self.y, self._side)
        return self._go(pose, x, y, self._turned(pose, 2, self.z, self._depth))

    def landing(self, top: int) -> int:
        """The z at which it would come to rest. No layer from `top` up has a cube in it."""
        z = min(self.z, top)
        while self.fits(self.pose, self.x, self.y, z - 1):
            z -= 1
        return z

    def add_to(self, layers: list[int], z: int) -> None:
        """Its cubes, as if it were at that height."""
        for number in range(self.piece.cubes):
            cube = self.cube(number)
            layers[(cube >> 5) - self.z + z] |= 1 << (cube & 31)

    def _turned(self, pose: int, axis: int, place: int, room: int) -> int:
        poses = self.piece.poses
        new = poses[pose * POSE_SIZE + axis]
        place += (new >> 3) - (poses[self.pose * POSE_SIZE + axis] >> 3)
        return max(0, min(place, room - (new & 7)))

    def _go(self, pose: int, x: int, y: int, z: int) -> bool:
        if not self.fits(pose, x, y, z):
            return False
        self.pose = pose
        self.x = x
        self.y = y
        self.z = z
        return True
