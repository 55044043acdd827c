"""The routes for analysis and for trying a line."""

import json
import subprocess
import sys
import time
from threading import Event
from uuid import uuid4

import pytest

from amberlog.replays.service.reviewing import charting
from support.analysis import hurried, in_this_process, missed_win
from support.golden import GOLDEN
from support.web import Client, refusal, serving


def ask(client, game=1, query=""):
    return client.post(f"api/games/{game}/analysis{query}", json={"id": "x"})


def analysed(client, game=1, query=""):
    with in_this_process():
        while not (found := ask(client, game, query).json()["analysis"]):
            time.sleep(0.02)
    return found


def test_only_the_host_starts_an_analysis_and_guests_then_see_it(lan, cli):
    missed_win(cli)
    with Client(lan.read("guests")["link"]) as guest:
        lan.headers["accept"] = guest.headers["accept"] = "text/html"
        assert refusal(ask(guest)) == (403, "forbidden")
        before = guest.get("games/1/replay").text
        assert "A quick estimate." in before
        assert "Ana gave away" not in before
        assert analysed(lan) == cli.json("analyse 1 --workers 1")
        after = guest.get("games/1/replay").text
    saved = lan.get("games/1/replay?saved=1").text
    for page in (after, saved):
        assert "Ana gave away" in page
        assert page.count("People may fare otherwise") == 1
        assert "/try?" not in page
        assert "connect-src" not in page
    assert "/try?at=7&amp;begin=" in lan.get("games/1/replay").text

    cli("undo 1")
    assert "Ana gave away" not in lan.get("games/1/replay").text


def test_an_analysis_from_one_seat_is_not_shown_to_another(web, cli):
    cli("new danger Dee Ana --deal --seed 1")
    cli("record 1 round")
    with hurried():
        analysed(web, query="?as=Dee")
    quick = [
        "A quick estimate." in web.get(f"games/1/replay?as={name}").text
        for name in ("Dee", "Ana", "")
    ]
    assert quick == [False, True, True]


def test_one_analysis_runs_at_a_time_and_holds_nothing_up(cli, monkeypatch):
    begun, ended = [], Event()

    def endless(view, workers, progress):
        begun.append(view.record.number)
        try:
            while True:
                progress(1, 4)
                time.sleep(0.01)
        finally:
            ended.set()

    monkeypatch.setattr(charting, "analyse", endless)
    cli("new parts Ana Ben")
    cli("new parts Ana Ben")
    with serving(cli.db) as web:
        while ask(web).json()["done"] != 1:
            time.sleep(0.01)
        assert ask(web, 2).json() == {"done": 0, "total": 0, "analysis": None}
        assert web.write("games/1/record", line="end")["step"] == 1
        assert begun == [1]
    assert ended.is_set()


@pytest.mark.skipif(sys.platform == "win32", reason="it sends SIGTERM")
def test_ending_the_server_in_mid_analysis_is_quiet(cli):
    cli("import", GOLDEN / "parts.amber")
    script = """
from amberlog.cli.main import main
from amberlog.replays.service.reviewing import charting
charting.cores = lambda: 2
main()
"""
    command = [sys.executable, "-u", "-c", script, "--db", cli.db, "serve", "--port", "0"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, **pipes) as server:
        try:
            with Client(server.stdout.readline().split()[-1]) as web:
                while not ask(web).json()["done"]:
                    time.sleep(0.05)
        finally:
            server.terminate()
        assert server.communicate(timeout=60)[1] == ""


def test_a_game_without_rules_has_its_replay_as_before(web, cli):
    cli("score Azul Ana=1 Ben=2")
    page = web.get("games/1/replay", headers={"accept": "text/html"}).text
    assert 'id="chances"' not in page
    assert 'id="analyse"' not in page
    assert not web.read("games/1/screen", at=0)["can_try"]
    while (answer := ask(web)).status_code == 200:
        time.sleep(0.01)
    assert "no chances" in answer.json()["message"]


def test_a_line_is_carried_by_its_requests_and_kept_once(web, cli):
    missed_win(cli)
    before = cli.events()
    start = json.dumps({"at": 7, "seed": 5, "bots": [None, "search"]})
    screen = web.read("games/1/line", line=start, play="end")
    assert screen["state"]["players"]["Ben"]["skeletons"] == ["rex"]
    with serving(cli.db) as other:
        again = other.read("games/1/line", line=json.dumps(screen["held"]))
    assert (again["state"], again["held"]) == (screen["state"], screen["held"])
    assert cli.events() == before

    body = {"id": str(uuid4()), "line": screen["held"]}
    assert [web.post("api/games/1/line", json=body).json()["id"] for _ in range(2)] == [2, 2]
    assert cli.json("show 2")["state"] == screen["state"]

    cli("amend 1 5 set sharp Ana 2")
    stale = web.get("api/games/1/line", params={"line": json.dumps(screen["held"])})
    assert refusal(stale) == (409, "conflict")
    assert refusal(web.get("api/games/1/line?line={")) == (400, "bad_request")
