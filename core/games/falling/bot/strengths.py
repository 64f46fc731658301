"""The five players that the bot can be."""


class Strength:
    def __init__(self, reaction: int, pause: int, blur: int, builds_to: int) -> None:
        self.reaction = reaction  # frames from a piece's entry to its first tap
        self.pause = pause  # frames of rest after each tap
        self.blur = blur  # a placement's cost is misjudged by up to this much
        self.builds_to = builds_to  # on a lower stack than this, it holds and plays for four rows


STRENGTHS = (
    Strength(reaction=70, pause=20, blur=5000, builds_to=0),
    Strength(reaction=40, pause=12, blur=3000, builds_to=7),
    Strength(reaction=22, pause=7, blur=1500, builds_to=10),
    Strength(reaction=10, pause=4, blur=500, builds_to=12),
    Strength(reaction=0, pause=0, blur=0, builds_to=13),
)
