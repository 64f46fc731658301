"""From set-up to the results and round again."""

import sys

import pytest

from core.buttons import DOWN, EIGHT, FIVE, LEFT, RIGHT, SIX, START, UP, A, B
from core.draw.font import SMALL
from core.draw.lesson import TEXT_LEFT, page
from core.draw.page import wrapped
from core.games.catalog import GAMES, MODES, find
from core.games.game import LEARNT, Game
from core.loader import RestartWanted
from core.menus.pause import Pause
from core.menus.results import DEAF_FRAMES, Results
from core.menus.title import DEMO_AFTER
from core.options import Option
from core.screens.play import COUNT_FRAMES, READY_FRAMES
from core.screens.shelved import Shelved
from core.storage.opening import open_replay
from core.storage.save import Save
from core.storage.scores import add_best
from sim.replays import replayed
from sim.tools.handset import Handset
from sim.tools.steps import at_the_results, lost, to_main_menu
from tests.core.playing import finish

every_board = pytest.mark.parametrize("buttons", [EIGHT, SIX, FIVE])
CLASSIC = find("classic")
PACE = Option("pace", "PACE", 9, 4, help="IN FRAMES")


def shown(handset):
    return handset.app.shell.screen


def paused(handset):
    handset.app.interrupt()
    return handset.settle()


def ended_with(handset, score):
    """At the results of a game of Classic."""
    handset.game.score = score
    handset.game.end(False)
    return handset.run(110).settle()


def test_a_mode_may_begin_with_a_ready(monkeypatch):
    monkeypatch.setattr(CLASSIC, "has_ready", True)
    handset = Handset().tap(A, A, A)
    waited = 0
    while not handset.game.frames:
        assert shown(handset).covered or waited >= READY_FRAMES - 2
        handset.run(1, UP)
        waited += 1
    assert abs(waited - READY_FRAMES) <= 2 and not handset.run(5, UP).game.pieces


def test_resume_counts_in_unless_the_game_waits_for_its_player():
    for mode, count in (("classic", 3 * COUNT_FRAMES), ("sackson", 0)):
        handset = Handset().start(mode).tap(START)
        frames = handset.run(1, A).game.frames
        assert handset.run(count).game.frames == frames
        assert handset.run().game.frames == frames + 1


@every_board
def test_restart_is_three_presses_away_and_keeps_the_score_that_was_earned(buttons):
    handset = Handset(buttons=buttons).start("classic", level=3).autoplay(600)
    old = handset.game
    new = paused(handset).tap(DOWN, A).run(3).game
    assert (new.level, new.pieces) == (3, 0) and old.score
    save = Save(handset.store)
    assert save.bests.unpacked() == {"classic": [old.score, "AAA"]} and not save.has_game()


class Memory:
    """Notes what would be unloaded."""

    is_small = False
    may_restart = True

    def __init__(self):
        self.unloaded, self.short = [], False

    def unload(self, names):
        self.unloaded += names

    def has_free(self, size):
        return not self.short


def too_large(*_):
    raise MemoryError


def restarted_into(mode, memory):
    """With room to play, but none for a pause menu as well."""
    memory.has_free = lambda size: size < 20_000
    handset = Handset(memory=memory)
    with pytest.raises(RestartWanted):
        handset.start(mode)
    return Handset(handset.store, memory=memory).counted_in()


def test_a_restart_while_a_stored_game_is_being_filed_keeps_it_and_asks_again(monkeypatch):
    handset = Handset(memory=Memory()).start("classic").autoplay(600).tap(START)
    handset.pick("MAIN MENU", "MODERN").tap(A)
    game = Save(handset.store).game()
    with monkeypatch.context() as patch, pytest.raises(RestartWanted):
        patch.setattr("core.storage.scores.add_game", too_large)
        handset.pick("YES")
    again = Handset(handset.store).run().settle()
    assert (again.screen, again.app.save.game()) == ("Confirm", game)
    assert again.pick("YES").app.shell.screen.mode.name == "marathon"


def test_after_a_demo_a_small_heap_restarts_into_the_main_menu():
    memory = Memory()
    memory.is_small = True
    handset = Handset(memory=memory).run(DEMO_AFTER + 10).settle()
    assert (handset.screen, handset.tap(B).screen) == ("Demo", "Title")
    with pytest.raises(RestartWanted):
        handset.tap(A)
    assert Handset(handset.store, memory=memory).screen == "MainMenu"


def test_a_lesson_is_unloaded_as_it_is_left_and_the_menus_stay(monkeypatch):
    lesson = "core.games.pit.lesson"
    Handset().tap(A).pick("PIT", "HOW TO PLAY")
    monkeypatch.delitem(sys.modules, lesson)  # so that the loader does not take it for resident
    memory = Memory()
    handset = Handset(memory=memory).tap(A).pick("PIT", "HOW TO PLAY")
    assert (handset.screen, memory.unloaded) == ("Lesson", [])
    assert (handset.tap(B).screen, memory.unloaded) == ("Setup", [lesson])


def test_restart_and_again_unload_none_of_the_game(monkeypatch):
    view = "core.games.falling.classic.view"
    Handset().start("classic")
    monkeypatch.delitem(sys.modules, view)  # so that the loader does not take it for resident
    memory = Memory()
    handset = Handset(memory=memory).start("classic")
    ended_with(handset.tap(START, DOWN, A), 5).tap(A)
    assert handset.screen == "Play" and view not in memory.unloaded
    handset.tap(START).pick("MAIN MENU")
    assert view in memory.unloaded


@pytest.mark.parametrize(
    "way, screen", [(("RESTART",), "Pause"), (("MAIN MENU", "RECORDS", "WATCH LAST GAME"), "Watch")]
)
def test_a_restart_for_want_of_memory_reopens_where_the_player_was_going(way, screen):
    memory = Memory()
    handset = Handset(memory=memory).start("classic").start("race").run(200).tap(START)
    handset.pick(*way[:-1])
    with pytest.raises(RestartWanted):
        handset.pick(way[-1]).app.start_afresh()
    again = Handset(handset.store).run().settle()
    assert (again.screen, again.app.shell.stack[0].mode.name) == (screen, "race")


@every_board
def test_any_press_skips_the_ending_and_again_is_one_more(buttons):
    handset = Handset(buttons=buttons).start("classic", level=2)
    while not handset.game.over:
        handset.run().run(1, UP)
    assert handset.run(20, UP).screen == "Play"
    assert handset.tap(LEFT).screen == "Results"
    game = handset.run(DEAF_FRAMES).tap(A).game
    assert (game.level, game.pieces) == (2, 0)


def test_the_results_say_how_far_off_the_best_they_are():
    handset = Handset().start("classic")
    rows = []
    for score in (500, 800, 650, 0):
        rows.append(shown(ended_with(handset, score)).pages[0][:2])
        handset.tap(A)
    assert rows == [
        [("SCORE", "500"), ("NEW BEST!", "")],
        [("SCORE", "800"), ("NEW BEST!", "BY 300")],
        [("SCORE", "650"), ("OFF BEST BY", "150")],
        [("SCORE", "0"), ("BEST", "800")],
    ]


def test_set_up_shows_the_best_for_the_choices_on_it():
    def heading(handset):
        return handset.pixels[:128]

    handset = Handset().tap(A, A)
    plain = heading(handset)
    to_main_menu(ended_with(handset.tap(A), 500)).pick("CLASSIC")
    assert heading(handset) != plain
    assert heading(handset.point_at("STRICT").tap(RIGHT)) == plain


def test_records_open_at_the_last_mode_and_skip_empty_tables():
    handset = Handset()
    for table in ("classic", "classic-strict", "marathon", "race"):
        add_best(handset.app.save, table, 7, False)
    paused(handset.start("ultra")).pick("MAIN MENU").run(3)
    bests = shown(Handset(handset.store).tap(A).pick("RECORDS", "BEST RESULTS"))
    titles = [bests.titles[bests.page]]
    for key in (LEFT, DOWN, DOWN, RIGHT, UP):
        bests.press(key)
        titles.append(bests.titles[bests.page])
    firsts = ["ULTRA", "MARATHON", "RACE", "A-TYPE", "A-TYPE", "RACE"]
    assert [title.split()[0] for title in titles] == firsts
    assert len(bests.titles) == 5 and titles[4] == "A-TYPE STRICT"


def test_handling_is_set_before_a_game_or_in_it(monkeypatch):
    seen = []
    person = CLASSIC.person

    def seat(rules, controls, settings):
        seen.append(PACE.read(settings, CLASSIC.prefix))
        return person(rules, controls, settings)

    monkeypatch.setattr(CLASSIC, "handling", (PACE,))
    monkeypatch.setattr(CLASSIC, "person", seat)
    handset = Handset().tap(A, A).pick("HANDLING").tap(RIGHT, B).pick("LEVEL")
    play = shown(handset)
    before = play.match.seats[0]
    assert play.recording.options["pace"] == 5
    handset.tap(START).pick("HANDLING").tap(RIGHT, B).run(3)
    assert seen == [5, 6] and play.match.seats[0] is not before
    assert shown(Handset(handset.store).tap(A, A)).recording.options["pace"] == 5
    assert shown(handset.pick("RESTART")).recording.options["pace"] == 6


def test_upright_is_changed_from_pause():
    handset = Handset().start("classic").tap(START).pick("SETTINGS", "UPRIGHT")
    assert handset.app.orientation == 0
    handset.tap(B, B).counted_in()
    assert handset.pixels == Handset(settings={"upright": 1}).start("classic").pixels


def test_progress_raises_a_limit_and_never_lowers_it(monkeypatch):
    stage = Option("stage", "STAGE", 9, 1, 1, limit="reached")
    progress = {"reached": 3, "word": "X"}
    monkeypatch.setattr(CLASSIC, "options", (stage,))
    monkeypatch.setattr(type(CLASSIC.start(1, {})), "progress", lambda rules: progress)

    def offered(handset):
        handset.pick("CLASSIC").point_at("STAGE")
        return [handset.tap(RIGHT).app.shell.settings["classic.stage"] for _ in range(4)]

    handset = Handset(settings={"classic.stage": 7}).tap(A)
    assert offered(handset) == [1, 1, 1, 1]
    handset.tap(A, START).run(3)
    progress = {"reached": 2, "word": "Y"}
    again = Handset(ended_with(handset.tap(A).counted_in(), 0).store).tap(A)
    assert offered(again) == [2, 3, 1, 2]
    assert again.app.shell.settings["classic.word"] == "Y"


def test_the_legend_leaves_after_a_few_games_of_that_game():
    handset = Handset().start("classic")
    for _ in range(LEARNT):
        assert shown(handset.tap(START, DOWN, A)).view.shows_legend
        lost(handset).run(110).settle().tap(A)
    assert not shown(Handset(handset.run(3).store).start("classic-b")).view.shows_legend
    assert shown(handset.start("marathon")).view.shows_legend


@every_board
@pytest.mark.parametrize("choice", ["HOW TO PLAY", "PLAY"])
def test_the_lesson_is_offered_once_and_leads_to_the_game(buttons, choice):
    handset = Handset(buttons=buttons).tap(A).pick("RACE").tap(A).pick(choice)
    assert (handset.screen == "Lesson") == (choice != "PLAY")
    while handset.screen == "Lesson":
        handset.tap(A)
    assert shown(handset).mode.name == "race"
    assert Handset(handset.store).tap(A).pick("RACE").tap(A).screen == "Play"


def test_a_long_menu_scrolls_and_a_game_has_a_page_of_settings(monkeypatch):
    options = tuple(Option(f"o{n}", f"OPTION {n}", 3, help=f"ABOUT {n}") for n in range(12))
    more = [Game(f"g{n}", f"GAME {n}", "", (), settings=lambda: options) for n in range(8)]
    for module in ("main_menu", "settings"):
        monkeypatch.setattr(f"core.menus.{module}.GAMES", GAMES + more)
    handset = Handset().tap(A).pick("SETTINGS", "GAME 7")
    pictures = set()
    for _ in options:
        stepped = handset.tap(DOWN, RIGHT).pixels
        handset.app.shell.repaint()
        assert handset.settle().run().pixels == stepped
        pictures.add(stepped[6 * 128 : 7 * 128])  # the line of help
    assert len(pictures) == 12
    assert [handset.app.shell.settings[f"g7.o{n}"] for n in range(12)] == [1] * 12


def test_text_wraps_at_the_last_word_that_fits():
    width = SMALL.width("ONE TWO")
    assert wrapped("ONE TWO SIX", width) == ["ONE TWO", "SIX"]
    assert wrapped("ONE TWO", width - 1) == ["ONE", "TWO"]


def test_a_lesson_page_keeps_its_text_beside_the_picture_and_names_this_boards_buttons():
    def painted(text, buttons):
        canvas = Handset(buttons=buttons).app.shell.canvas
        canvas.frame.clear()
        list(page("TITLE", text, lambda canvas: iter(()))[1](canvas))
        return bytes(canvas.frame.pixels)

    pixels = painted("# TURNS THE PIECE THAT IS IN HAND/A PLACES IT", FIVE)
    assert pixels == painted("LONG A TURNS THE PIECE THAT IS IN HAND/A PLACES IT", EIGHT)
    assert min(at % 128 for at, byte in enumerate(pixels) if byte) == TEXT_LEFT


def test_a_game_that_leaves_too_little_free_is_started_afresh_with_its_seed_and_choices():
    memory = Memory()
    handset = Handset(memory=memory, seed=7, settings={"classic.level": 3}).tap(A, A)
    memory.short = True
    with pytest.raises(RestartWanted):
        handset.tap(A)
    again = Handset(handset.store, memory=memory, seed=8).run(200)
    assert (again.game.level, shown(again).recording.seed) == (3, 7)
    assert not shown(again).recording.is_full and "reopen" not in Save(again.store).settings


def test_a_game_that_cannot_be_loaded_is_started_afresh(monkeypatch):
    handset = Handset(seed=7).tap(A, A)
    with monkeypatch.context() as patch, pytest.raises(RestartWanted):
        patch.setattr(find("classic"), "view", too_large)
        handset.tap(A)
    assert shown(Handset(handset.store).run(5)).recording.seed == 7


@pytest.mark.parametrize("mode", ["versus", "sackson", "race"])
def test_where_memory_is_tight_the_view_and_bots_leave_for_a_pause_and_come_back(mode):
    memory = Memory()
    handset = restarted_into(mode, memory).run(200)
    match = shown(handset).match
    handset.tap(START).pick("BUTTONS").tap(B)
    assert isinstance(handset.app.shell.stack[0].view, Shelved)
    finish(handset.pick("RESUME")).run(120)
    replay = open_replay(handset.store.read("replay")[0])
    assert replayed(replay).result() == match.rules.result()


def test_where_memory_is_tight_a_game_that_is_stopped_during_its_ending_is_still_filed():
    memory = Memory()
    handset = restarted_into("classic", memory)
    rules = shown(handset).rules
    while not rules.over:
        handset.tap(UP)
    assert not handset.app.save.bests.get("classic")
    handset.app.close()
    assert Save(handset.store).bests.get("classic")[0] == rules.score > 0


def test_where_memory_is_tight_the_handling_can_be_changed_in_a_pause():
    handset = restarted_into("versus", Memory()).run(60)
    delay = handset.game.shift_delay
    handset.tap(START).pick("HANDLING").tap(RIGHT, B).pick("RESUME").counted_in().run(2)
    assert handset.game.shift_delay == delay + 1


@pytest.mark.parametrize("mode", [mode.name for mode in MODES])
def test_results_that_find_no_room_are_shown_after_a_restart(mode, monkeypatch):
    handset = Handset().start(mode)
    rules = handset.game
    with monkeypatch.context() as patch, pytest.raises(MemoryError):
        patch.setattr(Results, "__init__", too_large)
        finish(handset).run(1000)
    expected = shown(handset).view.report()
    records = handset.app.save.bests.unpacked(), handset.app.save.duels.unpacked()
    with pytest.raises(RestartWanted):
        handset.app.start_afresh()
    again = Handset(handset.store)
    assert again.game.result() == rules.result() and shown(again).view.report() == expected
    save = Save(at_the_results(again).run(5).store)
    assert (save.bests.unpacked(), save.duels.unpacked()) == records and not save.has_game()


def test_a_pause_that_finds_no_room_is_shown_after_a_restart(monkeypatch):
    handset = Handset().start("marathon").run(300)
    with monkeypatch.context() as patch, pytest.raises(MemoryError):
        patch.setattr(Pause, "__init__", too_large)
        handset.tap(START)
    rules = handset.game
    with pytest.raises(RestartWanted):
        handset.app.start_afresh()
    again = Handset(handset.store)
    assert again.screen == "Pause" and again.pick("RESUME").game.snapshot() == rules.snapshot()


def test_a_small_heap_restarts_between_the_menus_and_a_game_and_at_no_other_time():
    memory = Memory()
    memory.is_small = True
    handset = Handset(memory=memory).tap(A, A)
    for way, screen in (
        (("LEVEL",), "Play"),
        (("PAUSE", "RESTART", "PAUSE", "RESUME", "PAUSE", "MAIN MENU"), "MainMenu"),
        (("CONTINUE",), "Play"),
        (("PAUSE", "MAIN MENU"), "MainMenu"),
        (("RECORDS", "WATCH LAST GAME"), "Watch"),
        (("BACK",), "RecordsMenu"),
    ):
        taken = []
        with pytest.raises(RestartWanted):
            for step in way:
                taken.append(step)
                button = {"PAUSE": START, "BACK": B}.get(step)
                handset.run(100).tap(button) if button else handset.pick(step)
        handset = Handset(handset.store, memory=memory)
        assert (tuple(taken), handset.screen) == (way, screen)


def test_closing_stores_the_game_even_with_no_room_for_the_pause_menu(monkeypatch):
    handset = Handset().start("classic").run(300)
    rules = handset.game
    monkeypatch.setattr(Pause, "__init__", too_large)
    handset.app.close()
    assert Handset(handset.store).tap(A).pick("CONTINUE").game.snapshot() == rules.snapshot()
