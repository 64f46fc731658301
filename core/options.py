"""A choice that a menu offers and the settings remember."""


class Option:
    """Its values run from `least`: one for each of the names, or plain numbers up to a most."""

    def __init__(
        self, key: str, label: str, names: "str | int", default: int = 0, least: int = 0
    ) -> None:
        self.key = key
        self.label = label
        self.names = names  # separated by commas
        self.default = default
        self.least = least
        self.count = names.count(",") + 1 if isinstance(names, str) else names - least + 1

    def allows(self, value: int) -> bool:
        return isinstance(value, int) and 0 <= value - self.least < self.count

    def read(self, settings: dict[str, int], prefix: str = "") -> int:
        value = settings.get(prefix + self.key, self.default)
        return value if self.allows(value) else self.default

    def name(self, value: int) -> str:
        names = self.names
        return names.split(",")[value - self.least] if isinstance(names, str) else str(value)

    def after(self, value: int, step: int) -> int:
        return self.least + (value - self.least + step) % self.count


OFF_ON = "OFF,ON"

SOUND = Option("sound", "SOUND", OFF_ON, 1)
MUSIC = Option("music", "MUSIC", OFF_ON, 1)
BRIGHTNESS = Option("light", "BRIGHTNESS", "1,2,3,4,5", 3)
FLASHING = Option("flash", "FLASHING", OFF_ON, 1)
GHOST = Option("ghost", "GHOST", OFF_ON, 1)
SWAP_TURNS = Option("swap", "SWAP TURNS", OFF_ON)
UPRIGHT = Option("upright", "UPRIGHT", "LEFT,OFF,RIGHT", 0, -1)  # the value is the canvas's turn
STRENGTH = Option("strength", "BOT", "NOVICE,CASUAL,STEADY,SHARP,FIERCE", 1)
