from threading import Event

from playwright.sync_api import expect

from amberlog.replays.service.reviewing import charting
from support.analysis import in_this_process, missed_win

UNCOVERED = """node => {
    const { x, y, width } = node.getBoundingClientRect();
    return node.contains(document.elementFromPoint(x + width / 2, y + 3));
}"""


def test_an_analysis_stays_in_sight_and_outlasts_a_reload(open_phone, cli, monkeypatch):
    analyse, may_end = charting.analyse, Event()

    def slow(view, workers, progress):
        while not may_end.wait(0.02):
            progress(1, 4)
        return analyse(view)

    monkeypatch.setattr(charting, "analyse", slow)
    missed_win(cli)
    phone = open_phone("games/1/replay", viewport={"width": 390, "height": 600})
    for distance in 0, 2000:
        phone.locator("#analyse").evaluate("(_, y) => scrollTo(0, y)", distance)
        assert phone.locator("#analyse").evaluate(UNCOVERED)
    phone.tap("Find the turning points")
    expect(phone.locator("#progress")).to_have_attribute("value", "0.25")
    phone.page.reload()
    expect(phone.locator("#progress")).to_have_attribute("value", "0.25")
    may_end.set()

    mark = phone.locator("#chances .mark")
    expect(mark).to_have_count(1)
    phone.page.evaluate("scrollBy(0, chances.getBoundingClientRect().top - stage.offsetHeight)")
    phone.touch(phone.centre(mark))
    assert phone.locator("#caption .point b").evaluate(UNCOVERED)


def test_from_the_replay_to_a_kept_line(open_phone, cli):
    missed_win(cli)
    phone = open_phone("games/1/replay#8")
    with in_this_process():
        phone.tap("Find the turning points")
        expect(phone.locator("#caption")).to_contain_text("Ana gave away")
    expect(phone.locator("#analyse")).to_have_count(0)
    expect(phone.locator("#chances .mark")).to_have_count(1)
    assert phone.page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    phone.tap_link("Try the better turn")
    expect(phone.locator("#story")).to_contain_text("take rex4")
    phone.tap("Undo")
    phone.wait_for_step(0)
    phone.tap_spot("a4-a5")
    phone.wait_for_step(1)
    phone.page.reload()
    phone.wait_for_step(1)
    phone.move("take rex4").tap()
    phone.wait_for_step(2)
    phone.tap("Add bots", "Let quick bots play it out")
    expect(phone.pad).to_contain_text("Ana wins")
    assert len(cli.json("list")) == 1

    phone.tap("Keep…", "Keep it")
    expect(phone.page).to_have_url(phone.link + "#/games/2")
    assert cli.json("show 2")["winners"] == ["Ana"]
