"""A game in memory: a fold that takes typed lines, and answers what front ends ask."""

from collections.abc import Mapping, Sequence
from itertools import takewhile
from typing import Any

from msgspec import Raw
from msgspec.structs import replace

from ...events.codec import to_json
from ...events.common import Gap, Result
from ...events.envelope import Action
from ..kit.notation import COMMON_USAGE
from ..rules.capabilities import Capability, lacking
from ..rules.chance import Chance
from ..rules.moves import Hint, Move
from ..rules.outcome import Outcome, Sides, final_scene, is_bare, stated_outcome
from ..rules.ruleset import copied
from ..rules.scene import Scene
from ..rules.score_grid import ScoreGrid
from ..text.audience import worded
from ..text.english import excerpt, listing
from ..text.errors import BadInput, IllegalMove, MalformedMove, MoveError, Unsupported
from ..text.limits import EVENTS_PER_GAME
from ..text.quoting import split_actions
from ..text.scores import Number
from .chances import require_chances, rollouts
from .fold import Fold, Step, is_common
from .rollouts import mean_shares, shares_of
from .setup import opening_headers, overridden, set_up, setup_headers


def unbroken(actions: Sequence[Action]) -> list[Action]:
    """The rules' own actions, up to the first gap."""
    before = takewhile(lambda action: type(action) is not Gap, actions)
    return [action for action in before if not is_common(action)]


class Game(Fold):
    """A game in memory, which needs no archive.

    >>> game = Game("Azul", ["Ana", "Ben"], free=True)
    >>> _ = game.play("Ana +3; Ben +5; result")
    >>> game.winners, game.scores
    (['Ben'], {'Ana': 3, 'Ben': 5})
    >>> _ = game.undo(2)
    >>> game.lines()
    ['Ana +3']
    """

    def __init__(
        self,
        title: str,
        players: Sequence[str],
        headers: Mapping[str, str] | None = None,
        *,
        free: bool = False,
    ) -> None:
        setup, _ = set_up(overridden(opening_headers(title, players, free), headers or {}))
        self._open(setup, None)

    # Playing

    def play(self, text: str, *, seat: int | None = None) -> list[Step]:
        """Play one typed action, or several between semicolons or lines: all, or none.

        A refusal tells only what `seat`, or else the whole table, may know.
        """
        lines = split_actions(text)
        if not lines:
            raise MalformedMove(f"There is no action in that line. {self.waiting}")
        before = len(self.steps)
        if before + len(lines) > EVENTS_PER_GAME:
            raise BadInput(f"That is more than the limit of {EVENTS_PER_GAME:,} events a game.")
        for index, line in enumerate(lines, 1):
            try:
                stated = self.notation.parse(line)
                if self.offer(stated, seat).action is not stated and index < len(lines):
                    raise IllegalMove("It turns up something new, so it must end its batch.")
            except MoveError as error:
                if len(lines) == 1:
                    raise
                self._refold(self.actions[:before])
                raise type(error)(
                    f"Action {index} of {len(lines)}, `{excerpt(line)}`: {error}"
                ) from None
        self._undone = ()
        return self.steps[before:]

    def offer(self, stated: Action, seat: int | None = None) -> Step:
        """Apply an action as a person stated it, with a refusal that gives no secret away."""
        if self.chance and not is_common(stated) and self.rules.has_outcome(stated):
            raise IllegalMove("Amberlog rolls and draws in a dealt game, so leave the outcome out.")
        if self.chance and seat is not None and self.conceal(stated, seat) != stated:
            raise IllegalMove(
                f"That line holds another player's secret, so it is not {self.players[seat]}'s "
                "to play."
            )
        try:
            return self.apply(self.deal(stated))
        except MoveError:
            if self.finished or (seen := self.seen_by(seat)) is self:
                raise
            raise seen._refusal(stated) from None

    def _refusal(self, action: Action) -> MoveError:
        """Why someone who knows only this much would refuse `action`."""
        try:
            self.apply(self.deal(action))
        except MoveError as error:
            return error
        return self._secret_refusal()

    def _secret_refusal(self) -> MoveError:
        mend = worded("`amend` its line", page="amend its step")
        slip = "" if self.rules.dealt else f" If the secret was mistyped, {mend}."
        how = worded("with --as PLAYER", page="from their own seat")
        return IllegalMove(
            "That does not agree with something recorded as a secret. "
            f"Its owner can see why by trying it {how}.{slip}"
        )

    def dealt_copy(self, seed: int, at: int | None = None) -> "Game":
        """A dealt game to play on from here, with all that this one does not know drawn by `seed`.

        From an earlier step, `at`, it keeps what the later ones show to have been fixed by then.
        It has this game's steps if they leave nothing to draw. Otherwise it may have none, and
        start from a `Position` header. Take it from `seen_by` to keep a secret out of it.
        """
        require_chances(self.rules)
        setup = replace(self.setup, deal="played", seed=seed)
        then = self if at is None else self.at(at)
        if self.chance is None:
            known = copied(self.rules, then.position)
            self.rules.note_hindsight(known, unbroken(self.actions[then.step :]), None)
            rules, state = self.rules.sample_position(known, Chance(seed))
            if (config := rules.config_from(state)) is not None:
                return Game.from_setup(replace(setup, config=Raw(to_json(config))), self.players)
            if self.has_secrets or any(type(action) is Gap for action in then.actions):
                raise Unsupported(
                    f"The rules for {self.rules.title} cannot deal a game from this position."
                )
        played = (action for action in then.actions if type(action) is not Result)
        return Game.from_setup(setup, self.players, played)

    # Looking

    def lines(self) -> list[str]:
        """The actions in force, in the notation."""
        return [self.notation.format(step.action) for step in self.steps]

    @property
    def outcome(self) -> Outcome | None:
        """None until the game is finished."""
        rules, position, stated = self.rules, self.position, self._stated
        computed = rules.result(position)
        if stated is None or (computed and is_bare(stated)):
            return computed
        try:
            if self._after_gap:
                rules.check(position)
        except IllegalMove:
            remarks = ["The position after the gap is not a possible one, so it gives no scores."]
            return stated_outcome(stated, rules.sides(), None, remarks)
        return rules.stated_result(position, stated)

    @property
    def finished(self) -> bool:
        return self._stated is not None or self.rules.result(self.position) is not None

    @property
    def winners(self) -> list[str]:
        won = outcome.won if (outcome := self.outcome) else ()
        return [name for name, winner in zip(self.players, won, strict=False) if winner]

    @property
    def scores(self) -> dict[str, Number]:
        """The final scores, or until the end the running ones."""
        outcome = self.outcome
        scores = outcome.scores if outcome else self.rules.scores(self.position) or ()
        pairs = zip(self.players, scores, strict=False)
        return {name: score for name, score in pairs if score is not None}

    @property
    def state(self) -> dict[str, Any]:
        """The position as plain data: the `state` of `show --json`."""
        return self.rules.view(self.position)

    @property
    def _drawn(self) -> bool:
        """Whether all won, and not because they were on one side."""
        sides = self.rules.sides()
        apart = {team or seat for seat, team in enumerate(sides.teams)}
        return len(self.winners) == len(self.players) and len(apart) > 1 and sides.scoring != "coop"

    @property
    def waiting(self) -> str:
        """What is still to come, or how the game ended, as a sentence."""
        outcome = self.outcome
        if outcome is None:
            return self.rules.waiting(self.position)
        if self._drawn:
            verdict = "It is a draw."
        elif winners := self.winners:
            verdict = f"{listing(winners)} {'wins' if len(winners) == 1 else 'win'}."
        elif False not in outcome.won:
            verdict = "The winner is not known."
        elif len(self.players) == 1:
            verdict = f"{self.players[0]} loses."
        else:
            verdict = "Everyone loses." if self.sides.scoring == "coop" else "Nobody wins."
        return " ".join(("The game is over.", verdict, *outcome.remarks))

    def moves(self) -> list[Move]:
        """The legal moves, apart from those that every game accepts."""
        self.require("moves")
        moves = self.rules.moves(self.position)
        return [move for move in moves if move.aside or not self._stated]

    def hints(self, seat: int) -> Sequence[Hint]:
        self.require("hints")
        return self.rules.hints(self.position, seat)

    @property
    def awaited(self) -> Sequence[int]:
        """The seats that can move the game on, the first in line first."""
        return () if self.finished else self.rules.awaited(self.position)

    def waits_for(self, action: Action, seat: int) -> Sequence[int]:
        """The seats that would lose their say if `seat` played `action` before they had passed."""
        return () if is_common(action) else self.rules.waits_for(self.position, action, seat)

    def score_details(self, seat: int) -> Sequence[str]:
        """How a score is made up. The rules cannot account for another one that was stated."""
        counted = self.rules.scores(self.position)
        agreed = counted and counted[seat] == self.scores.get(self.players[seat])
        return self.rules.score_details(self.position, seat) if agreed else ()

    def scene(self) -> Scene:
        scene = self.rules.scene(self.position)
        outcome = self.outcome if self._stated else None
        return final_scene(scene, outcome) if outcome else scene

    def score_grid(self) -> ScoreGrid | None:
        return self.rules.score_grid(self.position)

    def spots(self, since: int | None = None) -> tuple[str, ...]:
        """The cells and edges that the last step touched, or all the steps after `since`."""
        steps = self.steps[-1:] if since is None else self.steps[since:]
        own = (step.action for step in steps if not is_common(step.action))
        return tuple(spot for action in own for spot in self.rules.spots(action))

    def course(self) -> Mapping[str, Number]:
        """The figures that a chart of the game follows, under `course_label`."""
        course = self.rules.course(self.position)
        running = dict(zip(self.players, self.rules.scores(self.position) or (), strict=False))
        # Where the figures are the scores, a stated result has the last word.
        return self.scores if self.finished and course == running else course

    def chances(self) -> dict[str, float]:
        """Each player's chance of winning, from 0 to 1, by what the whole table knows.

        It is the chance between our bots, and the same every time for the same position.
        """
        require_chances(self.rules)
        if (outcome := self.outcome) and None not in outcome.won:
            shares = shares_of(outcome)
        else:
            seen = self.seen_by(None)
            shares = mean_shares(rollouts(seen.rules, seen.position))
        return {name: round(share, 3) for name, share in zip(self.players, shares, strict=True)}

    @property
    def has_chances(self) -> bool:
        """Whether `chances` and `dealt_copy` are on offer."""
        try:
            require_chances(self.rules)
        except Unsupported:
            return False
        return True

    @property
    def chances_note(self) -> str:
        """What `chances` and an analysis rest on, as a sentence to print once."""
        bots = "Amberlog's bots" if self.can("hints") else "bots that play at random"
        stand_ins = self.rules.sampled_stand_ins()
        using = f", with stand-ins for {listing(stand_ins)}" if stand_ins else ""
        return f"These are chances between {bots}{using}. People may fare otherwise."

    def reveals(self, step: Step) -> bool:
        """Whether `step` showed something that taking it back cannot hide again."""
        return not is_common(step.action) and self.rules.reveals(step.action)

    # What holds for the whole game

    def require(self, capability: Capability) -> None:
        if not self.can(capability):
            raise lacking(self.rules.title, capability)

    def headers(self, title: str | None = None) -> dict[str, str]:
        """The headers that would set this game up again; `title`, if a free game's has changed."""
        return setup_headers(self.setup, self.rules, title)

    def about(self) -> Sequence[str]:
        return self.rules.about()

    @property
    def usage(self) -> list[tuple[str, str]]:
        """Each form of line that this game accepts, its own first, and what it means."""
        own = dict(self.rules.usage)
        return [*own.items(), *(pair for pair in COMMON_USAGE if pair[0] not in own)]

    @property
    def sides(self) -> Sides:
        return self.rules.sides()

    @property
    def dealt(self) -> bool:
        return self.rules.dealt

    @property
    def has_secrets(self) -> bool:
        """Whether its lines can hold something that not every seat may see."""
        return self.rules.has_secrets

    @property
    def keeps_secrets(self) -> bool:
        """Whether some seat knows more than an onlooker, by its lines or from the set-up."""
        configs = map(self.rules.conceal_config, range(len(self.players)))
        public = self.rules.conceal_config(None)
        return self.has_secrets or any(config != public for config in configs)

    @property
    def turn_word(self) -> str:
        return self.rules.turn_word

    @property
    def course_label(self) -> str:
        return self.rules.course_label
