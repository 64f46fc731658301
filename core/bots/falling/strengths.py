"""The five players that the bot can be."""


class Strength:
    def __init__(self, reaction: int, pause: int, blur: int, holds: bool, builds_to: int) -> None:
        self.reaction = reaction  # frames from a piece's entry to its first tap
        self.pause = pause  # frames of rest after each tap
        self.blur = blur  # a placement's cost is misjudged by up to this much
        self.holds = holds
        self.builds_to = builds_to  # on a lower stack than this it plays for four rows at once


STRENGTHS = (
    Strength(reaction=70, pause=20, blur=2400, holds=False, builds_to=0),
    Strength(reaction=40, pause=12, blur=1200, holds=False, builds_to=0),
    Strength(reaction=26, pause=8, blur=500, holds=False, builds_to=8),
    Strength(reaction=14, pause=5, blur=200, holds=True, builds_to=10),
    Strength(reaction=0, pause=0, blur=0, holds=True, builds_to=12),
)
