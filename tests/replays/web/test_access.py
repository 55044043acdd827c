"""Who is let in, and what a seat's link can and cannot do. All of it on 127.0.0.1."""

import re
import socket
from unittest.mock import MagicMock

import ifaddr
import pytest

from amberlog.replays.web import server
from amberlog.replays.web.app import ENDPOINTS
from support.web import Client, refusal

SEED = "918273645546372819"


def path_of(endpoint):
    name = "api.js" if "{folder}" in endpoint.path else "main.js"
    return endpoint.path.format(game=1, report="wins", kind="games", folder="lib", name=name)


def test_other_hosts_and_origins_are_refused(web, cli):
    port = web.base_url.port
    for headers in (
        {"host": f"games.example:{port}"},
        {"host": f"127.0.0.1.games.example:{port}"},
        {"origin": "http://games.example"},
        {"origin": f"http://127.0.0.1:{port + 1}"},
        {"origin": "null"},
        {"sec-fetch-site": "cross-site"},
    ):
        assert refusal(web.get("api/games", headers=headers)) == (403, "forbidden")
        assert refusal(web.post("api/games", json={}, headers=headers)) == (403, "forbidden")
    own = {"host": f"localhost:{port}", "origin": f"http://localhost:{port}"}
    assert web.get("api/games", headers=own).status_code == 200


def test_every_answer_has_a_strict_policy(web, cli):
    cli("new parts Ana Ben")
    for path in ("", "static/main.js", "api/games", "games/1/replay", "nowhere"):
        policy = web.get(path).headers["content-security-policy"]
        assert "default-src 'none'" in policy
        assert "frame-ancestors 'none'" in policy
        assert "unsafe" not in policy


def test_on_a_network_every_request_needs_the_key(lan, cli):
    cli("new parts Ana Ben")
    origin, _, key = lan.link.rstrip("/").partition("/k/")
    assert len(key) >= 22
    for prefix in ("", "/k/", f"/k/{key[:-1]}", "/k/é", "/k/1.0.AAAAAAAAAAAAAAAAAAAAAAAA"):
        for endpoint in ENDPOINTS:
            response = lan.request(endpoint.method, origin + prefix + path_of(endpoint))
            assert refusal(response) == (403, "no_key")
    assert lan.get("").status_code == 200
    assert lan.get(lan.link.rstrip("/"), follow_redirects=True).url == lan.link
    assert refusal(lan.get("api/games", headers={"host": "games.example"})) == (403, "forbidden")


@pytest.fixture
def seats(lan, cli):
    """A dealt game in which Dee has the dinosaurs, and a client for each seat."""
    cli(f"new danger Dee Ana Ben --deal --seed {SEED} --set Characters=grant,lex")
    cli("record 1 round")
    clients = {seat["player"]: Client(seat["link"]) for seat in lan.read("games/1/seats")}
    yield clients
    for client in clients.values():
        client.close()


def first_move(client):
    return client.read("games/1/moves")["moves"][0]["move"]


def all_that_is_shown(client):
    paths = [
        path_of(endpoint)
        for endpoint in ENDPOINTS
        if endpoint.method == "GET" and "status" not in endpoint.path
    ]
    pages = [client.get(path).text for path in paths]
    meanwhile = client.attempt("games/1/note", seq=0, text="x").json()["meanwhile"]
    pages += [str(entry["steps"]) for entry in meanwhile]
    return "\n".join(pages)


def test_what_a_seat_is_shown_does_not_depend_on_the_secrets_of_another(seats, cli):
    cards = [move["move"] for move in seats["Ana"].read("games/1/moves")["moves"][:2]]
    shown = {name: set() for name in seats}
    for card in cards:
        seats["Ana"].write("games/1/record", line=card)
        for name, client in seats.items():
            text = all_that_is_shown(client)
            assert SEED not in text
            assert not any(other.link in text for other in seats.values())
            # The second time round, the log is longer by a step and its undoing.
            text = text[: text.rindex("</html>")]
            shown[name].add(re.sub(r'"seq":\d+', "", text))
        seats["Ana"].write("games/1/undo")
    assert {name: len(texts) for name, texts in shown.items()} == {"Dee": 1, "Ana": 2, "Ben": 1}


@pytest.mark.usefixtures("seats")
def test_the_host_is_offered_a_seats_cards_only_as_that_seat(lan):
    assert [move for move in lan.read("games/1/moves")["moves"] if move["player"]] == []
    assert lan.read("games/1/moves", **{"as": "Ana"})["moves"][0]["move"].startswith("commit grant")


def test_a_stale_write_tells_a_seat_no_secret(seats):
    card = first_move(seats["Ana"])
    seats["Ana"].write("games/1/record", line=card)
    assert card in seats["Ana"].attempt("games/1/note", seq=2, text="x").text
    assert card not in seats["Ben"].attempt("games/1/note", seq=2, text="x").text


def test_a_seat_cannot_look_as_another_or_leave_its_game(seats, cli):
    cli("new parts Ana Ben --deal")
    ana = seats["Ana"]
    for path in ("api/games/1", "api/games/1/screen", "api/games/1/log", "games/1/replay"):
        assert ana.get(f"{path}?as=Ana").status_code == 200
        assert refusal(ana.get(f"{path}?as=Dee")) == (403, "forbidden")
        assert refusal(ana.get(path.replace("1", "2"))) == (403, "forbidden")
    assert refusal(ana.attempt("games/2/record", seq=1, line="end")) == (403, "forbidden")
    for path in ("catalogue", "games", "stats/wins", "games/1/seats", "guests", "pages/games"):
        assert refusal(ana.get(f"api/{path}")) == (403, "forbidden")
    for route in ("redo", "amend", "headers", "abandon", "discard", "restore"):
        assert refusal(ana.attempt(f"games/1/{route}")) == (403, "forbidden")
    for path in ("games", "scores"):
        assert refusal(ana.attempt(path)) == (403, "forbidden")
    for other in ("/k/1.0.", "/k/2.1."):
        assert refusal(ana.get(ana.link.replace("/k/1.1.", other))) == (403, "no_key")


def test_a_seat_acts_for_itself_alone(seats, cli):
    ana, ben = seats["Ana"], seats["Ben"]
    own, theirs = first_move(ana), first_move(ben)
    assert {move["player"] for move in ana.read("games/1/moves")["moves"]} == {"Ana"}
    assert refusal(ana.attempt("games/1/record", line=theirs)) == (422, "illegal")
    for line in (f"Ben: {theirs}", f"{own}; {theirs}", "result winners Ana", 'ruling "x" skip'):
        assert refusal(ana.attempt("games/1/record", line=line)) == (403, "forbidden")
    assert cli.json("show 1")["step"] == 1

    ben.write("games/1/record", line=theirs)
    assert refusal(ana.attempt("games/1/undo")) == (403, "forbidden")
    ana.write("games/1/record", line=own)
    assert refusal(ana.attempt("games/1/undo", to=0)) == (403, "forbidden")
    assert ana.write("games/1/undo")["step"] == 2


def test_bots_answer_a_seat_and_get_no_link(lan):
    lan.write("games", title="parts", players=["Ana", "Bot"], deal=True, bots=["Bot"])
    [seat] = lan.read("games/1/seats")
    with Client(seat["link"]) as ana:
        steps = ana.write("games/1/record", line="end")["steps"]
        assert [steps[0]["player"], steps[-1]["player"]] == ["Ana", "Bot"]
        assert ana.write("games/1/undo")["step"] == 0


@pytest.fixture
def unserved(monkeypatch):
    """The command, up to the point where it would wait for requests."""
    monkeypatch.setattr(server, "EVERYWHERE", "127.0.0.1")
    monkeypatch.setattr(server, "lan_address", lambda: "127.0.0.1")
    monkeypatch.setattr(server.uvicorn.Server, "run", MagicMock(side_effect=KeyboardInterrupt))


@pytest.mark.usefixtures("unserved")
def test_the_command_prints_its_address_and_with_lan_a_code(cli):
    assert re.search(r"at http://127\.0\.0\.1:\d+/\n", cli("serve --port 0"))
    printed = [cli("serve --port 0 --lan") for _ in range(2)]
    assert len({re.search(r"/k/([\w-]{24})/\n", text)[1] for text in printed}) == 2
    assert "█▄▄▄▄▄▄▄█" in printed[0]
    flags = ("--keep-links", "--keep-links", "--reset-links", "--keep-links")
    a, b, c, d = (re.findall("/k/.*", cli("serve --port 0 --lan", flag)) for flag in flags)
    assert a == b != c == d
    assert len({*a, *c}) == 4


@pytest.mark.usefixtures("unserved")
def test_a_port_in_use_gets_a_sentence(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is in use" in cli.refused(f"serve --port {port}")


def test_the_address_on_the_network_is_found_without_sending(monkeypatch, cli):
    probe = MagicMock(spec=["connect", "getsockname"])
    probe.getsockname.return_value = ("192.168.1.23", 50000)
    sockets = MagicMock()
    sockets.socket.return_value.__enter__.return_value = probe
    sockets.socket.return_value.__exit__.return_value = False
    monkeypatch.setattr(server, "socket", sockets)
    assert server.lan_address() == "192.168.1.23"
    sockets.socket.assert_called_once_with(sockets.AF_INET, sockets.SOCK_DGRAM)

    def adapter(name, address):
        return ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)])

    probe.connect.side_effect = OSError
    adapters = [adapter("lo", "127.0.0.1"), adapter("docker0", "172.17.0.1")]
    adapters += [adapter("eth0", "169.254.3.4"), adapter("wlan0", ("fe80::1", 0, 3))]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert "on no network" in cli.refused("serve --lan")
    adapters.append(adapter("wlan0", "10.42.0.1"))
    assert server.lan_address() == "10.42.0.1"
