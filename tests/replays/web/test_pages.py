"""The pages, on a phone: starting, scoring, correcting, racing and losing the network."""

from playwright.sync_api import expect

from support.browser import PHONE
from support.golden import GOLDEN
from support.phone import type_line, wait_for_step

expect.set_options(timeout=15_000)
# What a browser's own bars leave of a phone's screen.
LOW_PHONE = {**PHONE, "viewport": {"width": 390, "height": 664}}
HOSTILE = "<img src=x onerror=alert(1)>"


def lines(cli, game=1):
    return [step["notation"] for step in cli.json(f"log {game}")]


def tap(page, name):
    page.get_by_role("button", name=name, exact=True).tap()


def add_player(page, name):
    page.get_by_label("Add a player").fill(name)
    tap(page, "Add")


def excuse(page, *signs):
    """Chromium itself logs each refused or failed request. Nothing else may be there."""
    assert page.errors
    assert all(any(sign in error for sign in signs) for error in page.errors), page.errors
    page.errors.clear()


def test_a_free_game_from_start_to_statistics(web, cli, open_page):
    cli("score Azul Ana=1")
    page = open_page(web.link, PHONE)
    page.get_by_role("link", name="New game").tap()
    page.get_by_text("Any other game").tap()
    page.get_by_label("Title", exact=True).fill(HOSTILE)
    tap(page, "Ana")
    add_player(page, HOSTILE)
    tap(page, "Start the game")
    wait_for_step(page, 0)

    expect(page.locator('[data-move^="turn"]')).to_have_text(["turn Ana", f"turn {HOSTILE}"])

    # Taps that come faster than the answers all count.
    page.get_by_label("Ana +1").evaluate("button => [1, 2, 3].forEach(() => button.click())")
    wait_for_step(page, 3)
    tap(page, f"Score for {HOSTILE}")
    tap(page, "1")
    tap(page, "2")
    page.get_by_label("Category").fill("big birds")
    tap(page, "Add")
    expect(page.locator(".tally output")).to_have_text(["3", "12"])
    tap(page, "Undo")
    expect(page.locator(".tally output")).to_have_text(["3", "0"])
    tap(page, "Redo")
    wait_for_step(page, 4)

    page.locator('.moves [href="#1"]').tap()
    tap(page, "Amend")
    page.get_by_label("What really happened").fill("Ana +20")
    page.keyboard.press("Enter")
    expect(page.locator(".tally output")).to_have_text(["22", "12"])
    tap(page, "Menu")
    tap(page, "Add a note")
    page.get_by_label("Note").fill(HOSTILE)
    tap(page, "Save the note")
    expect(page.locator(".moves .note")).to_have_text(HOSTILE)
    tap(page, "Enter the result")
    page.get_by_label(f"Score of {HOSTILE}").fill("12 + 11")
    tap(page, "Finish the game")
    expect(page.locator(".waiting")).to_have_text(f"The game is over. {HOSTILE} wins.")
    assert cli.json("show 2")["scores"] == {"Ana": 22, HOSTILE: 23}
    assert page.locator("img").count() == 0

    page.get_by_role("link", name="All games").tap()
    expect(page.locator(".winner").first).to_have_text(HOSTILE)
    page.get_by_role("link", name="Replay game 2").tap()
    tap(page, "End")
    expect(page.locator("#count")).to_have_text("5")
    page.go_back()
    page.get_by_role("link", name="Statistics").tap()
    page.get_by_role("link", name="Wins").tap()
    expect(page.locator(".bars").first.locator("b")).to_have_text(["100%", "0%"])
    assert page.locator("img").count() == 0


def test_a_play_is_logged_and_every_report_is_drawn(web, cli, open_page):
    cli("import", GOLDEN / "parts.amber", GOLDEN / "danger.amber")
    page = open_page(f"{web.link}#/log", PHONE)
    page.get_by_label("Title", exact=True).fill("Azul")
    tap(page, "Ana")
    tap(page, "Guest")
    page.get_by_label("Score of Ana").fill("40")
    page.get_by_label("Guest 1 won").tap()
    tap(page, "Log the play")
    expect(page.locator(".waiting")).to_have_text("The game is over. Guest 1 wins.")
    for name in web.read("catalogue")["reports"]:
        page.goto(f"{web.link}#/stats/{name}")
        titles = [section["title"] for section in web.read(f"stats/{name}")["sections"]]
        expect(page.locator(".offers [aria-current]")).to_have_attribute("href", f"#/stats/{name}")
        expect(page.locator(".report h2")).to_have_text(titles)
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]


def test_a_bar_names_both_of_a_pair_and_is_measured_against_the_whole(web, cli, open_page):
    for scores in ("Ana=2 Ben=1", "Ana=2 Ben=1", "Ana=2 Ben=1", "Ana=1 Ben=2"):
        cli(f"score Azul {scores}")
    bars = open_page(f"{web.link}#/stats/versus", PHONE).locator(".bars").first
    expect(bars.locator("bdi")).to_have_text(["Ana \N{EN DASH} Ben*"])
    expect(bars.locator(".value")).to_have_attribute("width", "75%")


def test_set_up_observations_and_refusals(web, cli, open_page):
    page = open_page(f"{web.link}#/new", PHONE)
    page.get_by_text("Jurassic Park: Danger!").tap()
    add_player(page, "Dee")
    add_player(page, "Ana")
    expect(page.locator(".bare-board .name", has_text="e5")).to_be_visible()
    expect(page.locator(".bare-board .piece")).to_have_count(0)
    page.locator("[name=Characters]").fill("grant")
    page.locator("[name=Dinosaurs]").fill("raptor a1, rex e5, dilo b4")
    tap(page, "Start the game")
    expect(page.locator(".problem")).to_contain_text("2 characters")
    page.locator("[name=Characters]").fill("grant, lex")
    tap(page, "Start the game")

    page.locator('[data-move="cliff EDGE"]').tap()
    for step, edge in enumerate(("c3-c4", "b2-b3"), 1):
        page.locator(f'.spot.open[data-spot="{edge}"]').tap()
        wait_for_step(page, step)
    tap(page, "Done")
    type_line(page, "rex run d4")
    expect(page.locator("#notice")).to_contain_text("round")
    expect(page.get_by_label("Type a move")).to_have_value("rex run d4")
    assert lines(cli) == ["cliff c3-c4", "cliff b2-b3"]
    excuse(page, "422")

    # Once pieces may move, a tap on the board must not be taken for another cliff.
    cli("record 1", "round; dino run climb")
    wait_for_step(page, 4)
    page.locator('[data-move="cliff EDGE"]').tap()
    expect(page.locator("#notice")).to_be_hidden()
    page.locator('.spot.open[data-spot="d3-d4"]').tap()
    wait_for_step(page, 5)
    expect(page.locator("#pad")).to_have_attribute("data-level", "")


def test_a_low_screen_holds_the_board_and_the_pad(web, cli, open_page):
    cli("new parts Ana Ben")
    page = open_page(f"{web.link}#/games/1", LOW_PHONE)
    wait_for_step(page, 0)
    assert page.locator("#stage > .board").bounding_box()["height"] >= 330
    expect(page.locator('[data-move="end"]')).to_be_in_viewport(ratio=1)
    for button in page.locator("button:visible").all():
        assert min(button.bounding_box()[side] for side in ("width", "height")) >= 44

    type_line(page, "chisel a2-a3; chisel a2-b2; chisel a2-b3")
    expect(page.locator("#notice p")).to_have_text(["Ana chisels a2-a3.", "Ana chisels a2-b2."])
    tap(page, "Dismiss")
    for tile in ("plant", "raptor2"):
        expect(page.locator(f'[data-move="take {tile}"]')).to_be_in_viewport(ratio=1)


def test_a_step_is_dropped_only_when_confirmed_and_the_replay_is_saved(web, cli, open_page):
    cli("new Azul Ana Ben --free")
    cli("record 1", "Ana +1; Ben +2")
    page = open_page(f"{web.link}#/games/1", PHONE)
    page.locator('.moves [href="#1"]').tap()
    tap(page, "Drop")
    expect(page.locator("dialog code")).to_have_text("Ana +1")
    assert lines(cli) == ["Ana +1", "Ben +2"]
    tap(page, "Drop it")
    expect(page.locator("dialog")).to_have_count(0)
    assert lines(cli) == ["Ben +2"]

    tap(page, "Menu")
    with page.expect_download() as saving:
        page.get_by_role("link", name="Save the replay").tap()
    assert saving.value.suggested_filename == "Azul 1.html"
    assert "Ben scores 2" in saving.value.path().read_text("utf-8")


def test_two_pages_race_and_follow(web, cli, open_page):
    cli("new parts Ana Ben")
    quick, slow = (open_page(f"{web.link}#/games/1", PHONE) for _ in range(2))
    held = []
    slow.route("**/record", lambda route: held.append(route))
    with slow.expect_request("**/record"):
        tap(slow, "end")
    type_line(quick, "chisel a2-a3")
    wait_for_step(quick, 1)
    held[0].continue_()
    expect(slow.locator("#notice")).to_contain_text("end was not recorded")
    expect(slow.locator("#notice li")).to_have_text(["Ana chisels a2-a3."])
    excuse(slow, "409")
    assert lines(cli) == ["chisel a2-a3"]

    slow.unroute("**/record")
    wait_for_step(slow, 1)
    tap(slow, "end")
    wait_for_step(quick, 2)
    cli("undo 1 --to 0")
    for page in (quick, slow):
        wait_for_step(page, 0)


def test_nothing_is_lost_or_doubled_when_the_network_fails(web, cli, open_page):
    cli("new Azul Ana Ben --free")
    page = open_page("about:blank", PHONE)
    page.add_init_script("delete Crypto.prototype.randomUUID")
    page.goto(f"{web.link}#/games/1")
    page.get_by_label("Type a move").fill("Ana +")
    page.reload()
    expect(page.get_by_label("Type a move")).to_have_value("Ana +")

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    for step, fault in enumerate((lambda route: route.abort(), lose_the_answer), 1):
        page.route("**/record", fault)
        wait_for_step(page, step - 1)
        type_line(page, f"Ana +{step}")
        expect(page.locator("#notice")).to_contain_text("not confirmed")
        page.goto("about:blank")
        page.unroute_all(behavior="ignoreErrors")
        page.goto(f"{web.link}#/games/1")
        expect(page.get_by_label("Type a move")).to_have_value("")
        wait_for_step(page, step)
    assert lines(cli) == ["Ana +1", "Ana +2"]
    excuse(page, "ERR_FAILED")


def test_a_dealt_game_is_played_from_a_seats_link(lan, cli, open_page):
    host = open_page(f"{lan.link}#/new", PHONE)
    host.get_by_text("Jurassic Park: Danger!").tap()
    host.get_by_label("Dealt here").tap()
    for name in ("Rob", "Ana", "Ben"):
        add_player(host, name)
    host.get_by_label("Rob is a bot").tap()
    tap(host, "Start the game")
    tap(host, "Seats and links")
    expect(host.locator(".invitation bdi")).to_have_text(["Ana", "Ben"])

    ana = open_page(host.locator(".invitation a").first.get_attribute("href"), PHONE)
    expect(ana.locator(".masthead p")).to_have_text("Ana's seat")
    step = cli.json("show 1")["step"]
    card = ana.locator('[data-move^="commit"]').first
    line = card.get_attribute("data-move")
    card.tap()
    for page in (ana, host):
        wait_for_step(page, step + 1)
    assert line in ana.content()
    assert line not in host.content()
