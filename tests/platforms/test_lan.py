"""`serve --lan`, and Chromium on another host with a real link between them: `make lan`."""

import pytest
from playwright.sync_api import expect

from platforms.network import LAPTOP, PORT, network
from support.browser import PHONE, find_browser, launched, open_page  # noqa: F401
from support.grid import fill_in, totals
from support.phone import Phone

# After a stall, TCP may itself wait many seconds before it tries again.
SOON = {"timeout": 60_000}


@pytest.fixture(scope="module")
def wifi():
    with network() as made:
        yield made


@pytest.fixture(scope="module")
def browser(wifi, tmp_path_factory):
    script = wifi.launcher(find_browser(), tmp_path_factory.mktemp("phone") / "chromium")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("AMBERLOG_BROWSER", str(script))
        patch.setenv("no_proxy", "*")
        with launched() as chromium:
            yield chromium


@pytest.fixture
def open_phone(open_page):  # noqa: F811
    def open_phone(link):
        phone = Phone(open_page(device=PHONE), link)
        phone.visit("#/games/1")
        return phone

    return open_phone


def test_plain_http_is_enough_and_only_with_the_link(cli, wifi, open_phone):
    cli("new parts Ana Ben")
    with wifi.serving(cli.db) as link:
        assert link.startswith(f"http://{LAPTOP}:{PORT}/k/")
        phone = open_phone(link)
        phone.wait_for_step(0)
        assert phone.page.evaluate("isSecureContext") is False
        phone.move("end").tap()
        phone.wait_for_step(1)
        assert phone.page.evaluate("fetch('/api/games/1').then(answer => answer.status)") == 403
        phone.page.goto("about:blank")
    assert cli.lines() == ["end"]
    phone.excuse("403")


def test_a_network_that_leads_nowhere_will_do(cli, wifi, open_phone):
    cli("new parts Ana Ben")
    with wifi.leading_nowhere(), wifi.serving(cli.db) as link:
        assert link.startswith(f"http://{LAPTOP}:{PORT}/k/")
        phone = open_phone(link)
        phone.wait_for_step(0)
        phone.page.goto("about:blank")


@pytest.mark.parametrize("fault", ["cut", "stalled", "answers_lost"])
def test_scores_tapped_in_meanwhile_arrive_once_and_in_order(cli, wifi, open_phone, fault):
    cli("new Azul Ana Ben --free")
    with wifi.serving(cli.db) as link:
        phone = open_phone(link)
        phone.wait_for_step(0)
        with getattr(wifi, fault)():
            phone.tap("Ana +5", "Ben +1", "Ana +5")
            expect(phone.banner).to_have_text("No connection · 3 changes waiting", **SOON)
            expect(phone.locator(".tally output")).to_have_text(["10", "1"])
            assert cli.lines() == (["Ana +5"] if fault == "answers_lost" else [])
        expect(phone.banner).to_be_hidden(**SOON)
        phone.wait_for_step(3)
        phone.page.goto("about:blank")
    assert cli.lines() == ["Ana +5", "Ben +1", "Ana +5"]
    phone.page.errors[:] = [error for error in phone.page.errors if "net::ERR_" not in error]


def test_with_kept_links_a_scorecard_goes_on_after_a_restart(cli, wifi, open_phone):
    cli("new Wingspan Ana Ben")
    with wifi.serving(cli.db, "--keep-links") as link:
        phone = open_phone(link)
        phone.tap("Fill in")
        fill_in(phone, "18")
        phone.wait_for_step(1)
    fill_in(phone, "20 4")
    expect(phone.banner).to_contain_text("2 changes waiting")
    with wifi.serving(cli.db, "--keep-links"):
        expect(totals(phone)).to_have_text(["22", "20"], **SOON)
        phone.wait_for_step(3)
        phone.page.goto("about:blank")
    assert cli.json("show 1")["scores"] == {"Ana": 22, "Ben": 20}
    phone.excuse("net::ERR_")


def test_with_new_links_a_move_waits_until_the_new_code_is_scanned(cli, wifi, open_phone):
    cli("new parts Ana Ben")
    with wifi.serving(cli.db) as link:
        phone = open_phone(link)
        phone.wait_for_step(0)
    phone.move("end").tap()
    with wifi.serving(cli.db) as phone.link:
        phone.banner.tap()
        expect(phone.sheet).to_contain_text("code", **SOON)
        assert cli.lines() == []
        phone.visit("#/games/1")
        phone.wait_for_step(1)
        phone.page.goto("about:blank")
    assert cli.lines() == ["end"]
    phone.excuse("net::ERR_", "403")
