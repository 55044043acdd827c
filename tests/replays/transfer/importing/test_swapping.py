"""Archives that swap JSONL files come to agree, in any order, and then add nothing more."""

from contextlib import suppress
from itertools import permutations
from random import Random

import pytest

from amberlog.engine import AmberlogError
from amberlog.replays import Archive
from support.processes import STRESS

_EVENTS = "SELECT count(*) FROM events"
_NAMES = ["Ana", "Ben", "Sam", "Kim", "Solo0", "Azul", "Go"]


class Friends:
    """Each has met Ana and Ben on their own, and logged a play."""

    def __init__(self, folder, count=2, played=True):
        self.folder = folder
        self.all = [Archive(folder / f"{n}.duckdb") for n in range(count)]
        for n, archive in enumerate(self.all if played else ()):
            archive.score("Azul", {"Ana": 10 + n, "Ben": 5}, name=f"game{n}")
            archive.score("Go", {f"Solo{n}": 1})

    def file(self, n):
        self.all[n].export(path := self.folder / f"{n}.jsonl")
        return path

    def send(self, sender, receiver, **options):
        return self.all[receiver].import_file(self.file(sender), **options)

    def swap_at_once(self, *players):
        """What each archive was told. `players` is the `--player` of each in turn."""
        files, told = [self.file(n) for n in range(len(self.all))], [""] * len(self.all)
        for sender, receiver in permutations(range(len(self.all)), 2):
            chosen = players[receiver] if players else {}
            report = self.all[receiver].import_file(files[sender], players=chosen)
            told[receiver] += "\n".join([*report["messages"], *report["warnings"], ""])
        return told

    def meanings(self):
        """For each archive, whom every name that any of them has seen would mean."""
        rosters = [archive._store.roster() for archive in self.all]
        found = [{} for _ in rosters]
        for kind in ("player", "title"):
            registers = [roster.register(kind) for roster in rosters]
            names = {name for each in registers for name in (*each.claims, *(e.name for e in each))}
            for answers, register in zip(found, registers, strict=True):
                for name in names:
                    answers[kind, name] = sorted(entry.name for entry in register.meanings(name))
        return found

    def views(self):
        seen = "title, name, status, location, duplicate_of, player, score"
        query = f"SELECT uuid::VARCHAR, seat, {seen} FROM plays JOIN results USING (game_id)"
        return [archive.query(f"{query} ORDER BY 1, 2") for archive in self.all]

    def events(self):
        return [archive.query(_EVENTS) for archive in self.all]

    def check_agreed(self):
        for first, *others in (self.views(), self.meanings()):
            assert all(each == first for each in others)

    def swap_until_quiet(self):
        for _ in range(8):
            before = self.events()
            self.swap_at_once()
            if self.events() == before:
                return self.check_agreed()
        pytest.fail("Swaps go on adding events.")

    def check_settled(self):
        self.check_agreed()
        first = self.views()[0]
        self.swap_at_once()
        before = self.events()
        self.swap_at_once()
        assert self.events() == before
        assert self.views()[0] == first


@pytest.fixture
def friends(tmp_path):
    friends = Friends(tmp_path)
    friends.swap_at_once()
    return friends


def players(archive):
    return archive.show("game0")["players"]


@pytest.mark.parametrize("who", [0, 1])
def test_a_rename_is_shared_though_each_made_an_ana_of_their_own(friends, who):
    friends.all[who].rename("player", "Ana", "Anna")
    assert "Ana is now Anna, as in the file." in friends.send(who, 1 - who)["messages"]
    assert players(friends.all[1 - who]) == ["Anna", "Ben"]
    friends.swap_at_once()
    friends.check_settled()


def test_an_old_file_takes_no_rename_back(friends):
    old = friends.file(1).read_bytes()
    friends.all[1].rename("player", "Ana", "Anna")
    friends.send(1, 0)
    (friends.folder / "old.jsonl").write_bytes(old)
    friends.all[0].import_file(friends.folder / "old.jsonl")
    assert players(friends.all[0]) == ["Anna", "Ben"]


def test_each_keeps_their_own_name_once_and_then_they_agree(friends):
    friends.all[0].rename("player", "Ana", "Anna")
    friends.all[1].rename("player", "Ana", "Annie")
    friends.swap_at_once()
    assert [players(archive)[0] for archive in friends.all] == ["Anna", "Annie"]
    friends.swap_at_once()
    friends.check_settled()


@pytest.mark.parametrize("later", [0, 1])
def test_the_later_of_a_discard_and_a_restore_stands(friends, later):
    first, second = friends.all[1 - later], friends.all[later]
    first.discard("game0")
    second.discard("game0")
    second.restore("game0")
    friends.swap_at_once()
    assert [archive.show("game0")["status"] for archive in friends.all] == ["finished"] * 2
    friends.check_settled()


def test_an_unmerge_is_shared(friends):
    friends.swap_at_once()
    friends.all[0].merge("player", "Solo0", "Solo1")
    friends.all[1].merge("player", "Solo1", "Solo0")
    friends.swap_at_once()
    friends.all[0].unmerge("player", "Solo0")
    friends.swap_at_once()
    assert [len(archive.players()) for archive in friends.all] == [4, 4]


def test_a_friends_imports_are_not_ours_to_undo(friends):
    friends.swap_at_once()
    assert {each["file"] for each in friends.all[0].imports()} == {"1.jsonl"}


@pytest.fixture
def sams(tmp_path):
    """Each knows a different Sam."""
    friends = Friends(tmp_path, played=False)
    friends.all[0].score("Azul", {"Ana": 1, "Sam": 2})
    friends.all[1].score("Go", {"Ben": 3, "Sam": 2})
    return friends


def check_sams(friends, of_azul, of_go):
    """Both end with these names for the two, and neither guesses whom `Sam` means."""
    friends.swap_until_quiet()
    query = "SELECT player FROM plays JOIN results USING (game_id) WHERE score = 2 ORDER BY title"
    for archive in friends.all:
        assert [row["player"] for row in archive.query(query)] == [of_azul, of_go]
        with pytest.raises(AmberlogError, match="Sam could be") as refusal:
            archive.score("Uno", {"Ana": 1, "Sam": 3})
        assert f"{of_azul} or {of_go}" in str(refusal.value)


def test_a_name_that_two_have_had_is_refused_until_it_is_given_to_one(sams):
    sams.all[0].rename("player", "Sam", "Sam J")
    sams.all[1].rename("player", "Sam", "Sam K")
    assert all("Sam could now be Sam J or Sam K" in told for told in sams.swap_at_once())
    check_sams(sams, "Sam J", "Sam K")
    sams.all[0].alias("player", "Sam J", "Sam")
    assert "Sam now means Sam J, and not Sam K" in sams.swap_at_once()[1]
    assert sams.meanings()[1]["player", "sam"] == ["Sam J"]


def test_so_is_a_title_and_an_alias_that_each_gave_to_another(sams):
    for archive, title, player in zip(sams.all, ("Azul", "Go"), ("Ana", "Ben"), strict=True):
        archive.rename("title", title, "Tiles")
        archive.rename("title", "Tiles", title)
        archive.alias("player", player, "Me")
    for _ in range(2):
        sams.swap_at_once()
    for archive in sams.all:
        with pytest.raises(AmberlogError, match="Tiles could be Azul or Go"):
            archive.score("Tiles", {"Ana": 1})
        with pytest.raises(AmberlogError, match=r"Me could be (Ana or Ben|Ben or Ana)"):
            archive.score("Go", {"Me": 1})


def test_the_names_that_each_chose_for_the_others_player_stay(sams):
    told = sams.swap_at_once({"Sam": "Sam K"}, {"Sam": "Sam J"})
    assert "Did you mean" not in "".join(told)
    check_sams(sams, "Sam J", "Sam K")


@pytest.mark.parametrize("known", [False, True])
def test_that_they_are_two_beats_the_friends_match_by_name(sams, known):
    if known:
        sams.all[0].score("Uno", {"Sam K": 1})
    sams.swap_at_once({"Sam": "Sam K"}, {})
    assert "Sam was taken for one player, but is" in sams.swap_at_once()[1]
    check_sams(sams, "Sam (a)", "Sam K")


@pytest.mark.parametrize("swaps", [1, 2])
def test_player_corrects_a_wrong_match_and_is_harmless_when_repeated(sams, swaps):
    for _ in range(swaps):
        sams.swap_at_once()
    for _ in range(3):
        sams.send(1, 0, players={"Sam": "Sam K"})
        sams.send(0, 1)
    check_sams(sams, "Sam (a)", "Sam K")


@pytest.mark.parametrize("who", [[0], [1], [0, 1]])
def test_namesakes_who_are_unmerged_get_letters(sams, who):
    sams.swap_at_once()
    sams.swap_at_once()
    for n in who:
        sams.all[n].unmerge("player", "Sam")
    check_sams(sams, "Sam (a)", "Sam (b)")


def test_a_merge_in_a_file_is_announced(sams):
    sams.send(0, 1)
    assert "merges players of its own with your Sam." in sams.send(1, 0)["messages"][-1]
    sams.all[1].merge("player", "Ben", "Ana")
    assert "Ana and Ben are now one player, as in the file." in sams.send(1, 0)["messages"]


def test_an_unmerge_by_an_earlier_release_is_shared(sams, monkeypatch):
    sams.swap_at_once()
    monkeypatch.setattr("amberlog.replays.editing.roster.apart", lambda *_: [])
    sams.all[0].unmerge("player", "Sam")
    check_sams(sams, "Sam (a)", "Sam (b)")


def edit(random, archive, n):
    game = f"game{random.randrange(2)}"
    player = random.choice(archive.players())["player"]
    title, name = random.choice(archive.titles())["title"], random.choice(_NAMES)
    take = random.random() < 0.5
    with suppress(AmberlogError):  # The other's game may not have arrived, and so on.
        random.choice(
            [
                lambda: archive.rename("player", player, f"Name {n}"),
                lambda: archive.rename("title", archive.show(game)["title"], f"Title {n}"),
                lambda: archive.rename("player", player, name, take=take),
                lambda: archive.rename("player", player, "Sam", take=take),
                lambda: archive.rename("title", title, name, take=take),
                lambda: archive.alias("player", player, name, take=take),
                lambda: archive.merge("player", player, random.choice(archive.players())["player"]),
                lambda: archive.unmerge("player", player),
                lambda: archive.unmerge("player", "Ana"),
                lambda: archive.unmerge("title", title),
                lambda: archive.score(title, {player: n, name: 1}),
                lambda: archive.amend(game, headers={"Location": f"Place {n}"}),
                lambda: archive.note(game, f"Note {n}"),
                lambda: archive.discard(game),
                lambda: archive.restore(game),
            ]
        )()


@pytest.mark.stress
@pytest.mark.parametrize("seed", range(24 if STRESS else 2))
def test_any_order_of_edits_and_swaps_converges(tmp_path, seed):
    random = Random(seed)
    friends = Friends(tmp_path, count=3 if seed % 4 == 3 else 2)
    if seed % 2 == 0:
        friends.swap_at_once()
    elif random.random() < 0.5:
        friends.send(0, 1, players={"Ana": "Kim"})
    for n in range(24):
        roll = random.random()
        if roll < 0.7:
            edit(random, random.choice(friends.all), n)
        elif roll < 0.85:
            players = dict([random.sample(_NAMES[:5], 2)]) if random.random() < 0.6 else {}
            with suppress(AmberlogError):  # The name may be one that two have had.
                friends.send(*random.sample(range(len(friends.all)), 2), players=players)
        else:
            friends.swap_at_once()
    friends.swap_until_quiet()
    assert not any(archive.validate()["problems"] for archive in friends.all)
