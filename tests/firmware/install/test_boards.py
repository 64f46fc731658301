import pytest

from firmware.errors import UserError
from firmware.install import boards

PICO = (boards.FOLDER / "pico.toml").read_text()
PICOBOY = (boards.FOLDER / "picoboy.toml").read_text()


def load(tmp_path, text):
    path = tmp_path / "pico.toml"
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return boards.load(path)


def test_the_reference_handheld():
    profile = boards.load("pico")
    assert (profile["controller"], profile["bus"], profile["unit"]) == ("ssd1306", "i2c", 1)
    assert (profile["sda"], profile["scl"], profile["frequency"]) == (14, 15, 400_000)
    assert profile["buttons"] == (2, 3, 4, 5, 6, 7, 8, 9)
    assert (profile["buzzer"], profile["reset"], profile["upside_down"]) == (18, None, False)


@pytest.mark.parametrize(
    ("name", "unit", "wires"),
    [
        ("picoboy", 0, {"sck": 18, "mosi": 19, "dc": 8, "reset": 9, "cs": 10, "a": 0, "left": 4}),
        ("macropad", 1, {"sck": 26, "mosi": 27, "cs": 22, "dc": 24, "buzzer_enable": 14}),
    ],
)
def test_the_spi_boards(name, unit, wires):
    profile = boards.load(name)
    assert (profile["controller"], profile["bus"], profile["unit"]) == ("sh1106", "spi", unit)
    assert wires.items() <= boards.pins(profile).items()


def test_every_profile_loads_and_describes_itself():
    assert boards.names()[0] == "pico"
    for name in boards.names():
        assert boards.load(name)["name"] == name
        assert boards.description(name)


def test_a_new_board_takes_one_file(tmp_path, monkeypatch):
    (tmp_path / "mine.toml").write_text(PICO.replace("sda = 14", "sda = 10\nupside_down = true"))
    monkeypatch.setattr(boards, "FOLDER", tmp_path)
    assert boards.names() == ["mine"]
    assert (boards.load("mine")["sda"], boards.load("mine")["upside_down"]) == (10, True)


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + PICO.replace("\n", "\r\n"),
        PICO.replace("sda = 14", 'SDA = "GP14"').replace("ssd1306", "SSD1306"),
        PICO.replace("[buttons]", "[Buttons]").replace("up = 2", 'up = "gpio2"'),
        PICO.replace("sda = 14", 'sda = 14\nbus = "I2C"\nfrequency = 4e5'),
        "# Zoë's\n".encode("cp1252") + PICO.encode(),
    ],
)
def test_files_as_people_save_them(tmp_path, text):
    assert load(tmp_path, text) == boards.load("pico")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (PICO.replace("b = 7", "b = 6"), "buttons.b is on GP6, and so is buttons.a"),
        (PICO.replace("buzzer = 18", "buzzer = 14"), "extras.buzzer is on GP14, and so is display"),
        (PICO.replace("scl = 15", "scl = 17"), "display.sda is on I2C1 but display.scl is on I2C0"),
        (PICO.replace("sda = 14\nscl = 15", "sda = 15\nscl = 14"), "display.sda cannot be GP15"),
        (PICOBOY.replace("mosi = 19", "mosi = 11"), "display.mosi is on SPI1"),
        (PICOBOY.replace("dc = 8", ""), "display.dc is missing"),
        (PICO.replace("left = 4", ""), "buttons.left is missing"),
        (PICO.replace("b = 7", ""), "buttons.b is missing"),
        (PICO.replace("buzzer =", "buzzer_enable ="), "extras.buzzer is missing"),
        (PICO.replace("select", "selcet"), "'buttons.selcet'; did you mean select"),
        (PICO.replace("[extras]", "[sound]"), "unknown key 'sound'"),
        (PICO.replace("[extras]", ""), r"buttons.buzzer belongs under \[extras\]"),
        (PICO.replace("[extras]", "[[extras]]"), "extras must be a table"),
        (PICO.replace("up = 2", "up = 2\nUP = 20"), "buttons.up is given twice"),
        (PICO.replace("up = 2", "up = 30"), "buttons.up must be a GPIO number from 0 to 29"),
        (PICO.replace("up = 2", "up = true"), "buttons.up must be a GPIO number"),
        (PICO.replace("up = 2", "up = -2"), "buttons.up must be a GPIO number"),
        (PICO.replace("ssd1306", "st7789"), "display.controller must be ssd1306 or sh1106"),
        (PICO.replace("sda = 14", "sda = 14\ndc = 20"), "display.dc is no pin of an I2C display"),
        (PICO.replace("sda = 14", "sda = 14\nfrequency = 400"), "display.frequency must be from"),
        (PICO.replace("sda = 14", "sda = 14\nfrequency = nan"), "display.frequency must be from"),
        (PICO.replace("sda = 14", 'sda = 14\nupside_down = "no"'), "must be true or false"),
        (PICO.replace("up = 2", "up 2"), "not TOML.*line 10"),
        ("x = " + "[" * 5000, "not TOML"),
        (PICO + "#" * boards.MAX_FILE_SIZE, "at most 64 KB"),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_is_named(tmp_path, text, words):
    with pytest.raises(UserError, match=f"pico.toml: .*{words}"):
        load(tmp_path, text)


def test_an_unknown_name_lists_the_known_ones(tmp_path):
    with pytest.raises(UserError, match="neither a file nor one of: pico, macropad"):
        boards.load("gameboy")
    with pytest.raises(UserError, match=tmp_path.name):
        boards.load(tmp_path)
