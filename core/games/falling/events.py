"""What happened in a frame: bits of Engine.events."""

SHIFTED = 1
ROTATED = 2
FELL = 4
DROPPED = 8  # a hard drop; Engine.dropped_from is the row that it left
LOCKED = 16
RESTACKED = 32  # rows came down after a clear, or went up on garbage
SPAWNED = 64
HELD = 128
LEVELLED = 256
GARBAGE_ROSE = 512
ENDED = 1024
TAKEN_BACK = 2048
