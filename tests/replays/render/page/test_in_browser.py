"""The replay page, opened from disk. Any console error fails the test that caused it."""

import re

import pytest

from amberlog.engine.play.game import Game
from amberlog.replays.model.bots.analyses import Analysis, Chances, Line, TurningPoint
from amberlog.replays.render.page import replay_page
from support.browser import DESKTOP, PHONE, browser, open_page  # noqa: F401
from support.golden import golden_games
from support.scorecards import TRICKS, game_with

NASTY = "</script><img src=x onerror=alert(1)>&amp;$last"
SHOWING = "[data-part]:not([data-off])"


@pytest.fixture
def replay(tmp_path, open_page):  # noqa: F811
    def replay(game, device=DESKTOP, address="", heading="A game", **options):
        path = tmp_path / "replay.html"
        path.write_text(replay_page(game, heading=heading, **options), "utf-8")
        return open_page(path.as_uri() + address, device)

    return replay


@pytest.fixture
def short():
    """Step 2 cuts a2 off, and step 5 opens the second turn."""
    game = Game("parts", ["Ana", "Ben"], {"Slab": "a2..a5 b3..b6"})
    game.play("chisel a2-a3; chisel a2-b3; take plant; end; chisel a4-a5; end")
    return game


def step(page):
    return int(page.inner_text("#count"))


def test_a_better_turn_is_shown_on_the_board_as_it_was_before_the_move(replay, short):
    played, better = Line("a2-b3", [], ["a2-b3"]), Line("a4-a5", [], ["a4-a5"])
    point = TurningPoint("mistake", 2, 2, 1, "Ana", -0.5, 0.1, "Ana erred.", played, better)
    rows = [Chances(at, None, {"Ana": 0.4, "Ben": 0.6}) for at in (0, 6)]
    analysis = Analysis(1, "Parts", ["Ana", "Ben"], "turn", rows, [point], [], "")
    page = replay(short, PHONE, "#1", analysis=analysis)

    def board():
        parts = page.locator(f"#stage {SHOWING}:not(.better)")
        return parts.evaluate_all("parts => parts.map((part) => part.dataset.part)")

    before, green = board(), page.locator("#stage .better .halo:visible")
    page.tap("#next")
    after = board()
    assert (after != before, green.count()) == (True, 0)
    page.get_by_role("button", name="Show the better turn").tap()
    assert (board(), green.count(), page.locator(".halo:visible").count()) == (before, 1, 1)
    page.tap("#previous")
    page.tap("#next")
    assert (board(), green.count()) == (after, 0)


def test_keys_move_by_step_turn_and_key_moment(replay, short):
    page = replay(short)
    presses = [
        "ArrowLeft",
        "ArrowRight",
        "ArrowDown",
        "ArrowDown",
        "ArrowRight",
        "ArrowUp",
        "p",
        "Home",
        "n",
        "End",
    ]
    seen = []
    for key in presses:
        page.keyboard.press(key)
        seen.append(step(page))
    assert seen == [0, 1, 4, 6, 6, 4, 2, 0, 2, 6]


def test_buttons_list_slider_and_chart_go_to_a_step(replay, short):
    page = replay(short, notes={5: ["Bold."]})
    seen = []
    for control in (
        "#next",
        "#next-key",
        "#next-key",
        "#previous",
        "#last",
        "#first",
        "[href='#3']",
    ):
        page.click(control)
        seen.append(step(page))
    assert seen == [1, 2, 5, 4, 6, 0, 3]
    page.fill("#slider", "5")
    assert "Bold." in page.inner_text("#caption")
    width = page.locator("#plot").bounding_box()["width"]
    page.click("#plot", position={"x": width / 3, "y": 20})
    assert step(page) == 2
    page.click("#highlights")
    assert page.locator(".moves .step:visible .number").all_inner_texts() == ["2", "5"]


def test_the_address_names_the_step(replay, short):
    page = replay(short, address="#1")
    assert step(page) == 1
    assert page.locator("#stage > svg .bar:visible").count() == 1
    assert page.locator("#stage > svg .halo:visible").count() == 1
    page.keyboard.press("End")
    page.wait_for_url(re.compile("#6$"))
    for address, expected in (("#3", 3), ("#999", 6), ("#nonsense", 0)):
        page.goto(page.url.split("#")[0] + address)
        page.locator("#count", has_text=str(expected)).wait_for()


def test_autoplay_pauses_and_stops_at_the_end(replay, short):
    page = replay(short)
    page.clock.install()
    page.clock.pause_at(4_000_000_000)
    page.keyboard.press("Space")
    page.clock.run_for(1200)
    assert step(page) == 2
    page.click("#play")
    page.clock.run_for(10_000)
    assert step(page) == 2
    page.keyboard.press("Space")
    page.clock.run_for(10_000)
    assert (step(page), page.get_attribute("#play", "aria-pressed")) == (6, "false")


def test_a_swipe_on_the_board_turns_the_step(replay, short):
    page = replay(short, PHONE, "#3")
    screen = page.context.new_cdp_session(page)

    def swipe(*xs):
        for kind, x in zip(("touchStart", "touchMove", "touchMove"), xs, strict=True):
            screen.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": 150}]}
            )
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    swipe(300, 200, 100)
    page.locator("#count", has_text="4").wait_for()
    swipe(100, 200, 300)
    page.locator("#count", has_text="3").wait_for()


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
@pytest.mark.parametrize("title", ["parts", "danger"])
def test_a_whole_game_shows_each_position_whichever_way_it_is_reached(replay, title, device):
    game, _ = golden_games(title)[0]
    page = replay(game, device)
    for number in (game.step, game.step // 3, game.step // 2, 0):
        page.fill("#slider", str(number))
        then = game.at(number)
        scene = then.scene()
        assert set(page.locator(f"{SHOWING} .name").all_text_contents()) == {
            cell.id for cell in scene.cells
        }
        assert page.locator(".piece:visible").count() == len(scene.pieces)
        assert page.locator(".panel dd:visible").all_text_contents() == [
            value for panel in scene.panels for _, value in panel.rows
        ]
        assert page.locator(".waiting:visible").all_text_contents() == [
            then.waiting.replace("`", "")
        ]
        assert page.evaluate("document.documentElement.scrollWidth") == device["viewport"]["width"]
    box = page.locator("#next").bounding_box()
    assert box["height"] >= 44
    assert box["y"] + box["height"] <= device["viewport"]["height"]

    page.click(".moves [href='#20']")
    assert step(page) == 20
    assert page.locator("#stage > .board").bounding_box()["y"] >= 0


def test_names_and_notes_are_text_in_a_game_with_no_board(replay):
    game = Game("Azul", [NASTY, "Ben"], free=True)
    game.play(f'"{NASTY}" +3 "{NASTY}"; Ben +5; result')
    page = replay(game, PHONE, "#1", NASTY, subheading=NASTY, notes={1: [NASTY]})
    assert page.title() == NASTY
    for place in (
        "h1",
        ".masthead p",
        "#caption .note",
        ".panel:visible bdi",
        ".reading:visible bdi",
    ):
        assert page.locator(place).first.text_content() == NASTY
    assert page.locator("img").count() == 0
    assert page.locator("#chart").is_visible()
    assert not page.locator("#stage").is_visible()


def test_a_game_with_no_steps_opens(replay):
    page = replay(Game("Azul", ["Ana"], free=True))
    page.keyboard.press("Space")
    assert page.inner_text("#caption").startswith("The game is set up.")
    assert not page.locator("#chart").is_visible()


def test_a_scorecard_opens_filled_in_and_goes_back_cell_by_cell(replay):
    page = replay(game_with(TRICKS, "bid 1 0 0; tally 1 0 0; bid 2 0 1; tally 1 0 1"), PHONE)

    def seen(selector):
        return [text.split() for text in page.locator(f"{selector}:visible").all_inner_texts()]

    assert (step(page), seen(".total")) == (4, [["Total", "20", "40", "50"]])
    page.click("#previous")
    assert seen(".total") == [["Total", "30", "20", "20"]]
    assert ["bid", "2", "0", "1"] in seen(".fresh")
    page.click("#first")
    assert seen("tr.entered") == [["bid", *"···"], ["tricks", *"···"]]
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]


def test_a_saved_page_on_a_phone_cuts_off_no_note_and_offers_no_link(replay, short):
    page = replay(short, PHONE, "#5", notes={5: ["A bold move, and much debated. " * 12]})
    note, caption = (page.locator(part).bounding_box() for part in ("#caption .note", "#now"))
    assert note["height"] > 100
    assert note["y"] + note["height"] <= caption["y"] + caption["height"]
    assert page.locator("#copy").is_hidden()


def test_a_browser_too_old_for_the_script_is_told_what_would_do(replay, short):
    page = replay(short)
    assert page.locator("#still").count() == 0
    page.add_init_script("delete Element.prototype.replaceChildren")
    page.reload()
    page.get_by_text("Safari 15.4").wait_for()
    assert "replaceChildren" in page.errors.pop()
