import pygame
import pytest

from core.buttons import DOWN, LEFT, RIGHT, SELECT, UP, A, B
from sim.export.picture import DARK_COLOUR, to_image
from sim.host.keys import BUTTONS, Action
from sim.host.machine import AppMachine
from sim.host.window import Window
from sim.tools.handset import Handset


@pytest.fixture
def window(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    window = Window()
    window.listen(0)
    window.actions.clear()
    yield window
    window.close()


def send(window, kind, **details):
    pygame.event.post(pygame.Event(kind, details))
    window.listen(0)


def key(window, kind, code):
    send(window, kind, key=code, scancode=code, mod=0)


def panel_of(window):
    case, place = window.layout()
    return window.window.get_surface().subsurface(case.panel.move(place.topleft)), case.scale


def assert_crisp(window, machine):
    panel, scale = panel_of(window)
    colours = pygame.image.tobytes(panel, "RGB")
    assert len(set(colours[::3])) == 2
    lit = bytes(red != DARK_COLOUR[0] for red in colours[::3])
    assert lit == to_image(machine.pixels, scale, machine.turn).tobytes()


@pytest.mark.parametrize("size, scale", [((700, 500), 3), ((1000, 240), 2)])
def test_the_panel_is_crisp_at_any_size(window, size, scale):
    machine = AppMachine(Handset().app)
    window.show(machine)
    window.window.size = size
    window.listen(0)
    window.show(machine)
    assert panel_of(window)[1] == scale
    assert_crisp(window, machine)


@pytest.mark.parametrize("turn", [1, -1])
def test_the_window_turns_with_upright_and_back(window, turn):
    size = window.window.size
    upright = AppMachine(Handset(settings={"upright": turn}).start("marathon").run(2).app)
    window.show(upright)
    assert window.window.size[1] > window.window.size[0]
    assert_crisp(window, upright)
    window.show(AppMachine(Handset().app))
    assert window.window.size == size


def test_the_panel_dims_and_blanks(window):
    machine = AppMachine(Handset().app)
    brightness = []
    for machine.app.light in (255, 1, 0):
        window.show(machine)
        brightness.append(max(pygame.image.tobytes(panel_of(window)[0], "RGB")))
    assert brightness[0] > brightness[1] > brightness[2] == max(DARK_COLOUR)


def test_every_listed_key_works_however_short_the_tap(window):
    for name, button in BUTTONS.items():
        key(window, pygame.KEYDOWN, pygame.key.key_code(name))
        key(window, pygame.KEYUP, pygame.key.key_code(name))
        assert (window.latch.take(), window.latch.take()) == (button, 0), name


def test_the_drawn_buttons_can_be_clicked_and_show_it(window):
    machine = AppMachine(Handset().app)
    case, place = window.layout()
    for button, area in case.buttons.items():
        area = area.move(place.topleft)
        looks = []
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            send(window, kind, button=pygame.BUTTON_LEFT, pos=area.center)
            window.show(machine)
            looks.append(pygame.image.tobytes(window.window.get_surface().subsurface(area), "RGB"))
        assert window.latch.take() == button
        assert looks[0] != looks[1]


def test_losing_focus_pauses_and_lets_go_and_closing_quits(window):
    key(window, pygame.KEYDOWN, pygame.K_DOWN)
    send(window, pygame.WINDOWFOCUSLOST)
    send(window, pygame.QUIT)
    assert window.latch.held == 0
    assert list(window.actions) == [Action.PAUSE, Action.QUIT]


def test_a_gamepad_plays_and_pulling_it_out_pauses(window):
    send(window, pygame.CONTROLLERDEVICEADDED, device_index=99)  # gone before it could be opened
    for button in ("DPAD_UP", "A", "B", "LEFTSHOULDER"):
        code = getattr(pygame, "CONTROLLER_BUTTON_" + button)
        send(window, pygame.CONTROLLERBUTTONDOWN, instance_id=1, button=code)
    assert window.latch.held == UP | A | B | SELECT
    send(window, pygame.CONTROLLERDEVICEREMOVED, instance_id=1)
    assert (window.latch.held, list(window.actions)) == (0, [Action.PAUSE])


def test_a_stick_does_not_chatter(window):
    def lean(axis, value):
        send(window, pygame.CONTROLLERAXISMOTION, instance_id=1, axis=axis, value=value)
        return window.latch.held

    values = (20_000, 25_000, 20_000, -20_000, -30_000, 0)
    held = [lean(pygame.CONTROLLER_AXIS_LEFTX, value) for value in values]
    assert held == [0, RIGHT, RIGHT, 0, LEFT, 0]
    assert lean(pygame.CONTROLLER_AXIS_LEFTY, 32_767) == DOWN
