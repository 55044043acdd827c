"""Actions in plain words."""

from collections.abc import Callable
from typing import Any

from .....events import danger as a
from .....events.envelope import Action
from ....text.english import count, listing
from ....text.seats import Seats
from ..box.contents import NAMES, SUBJECTS, card_title, dino_title
from ..choices.effect_words import cards_text, effects_text
from ..notation.lines import LINES


def _boosts(boosts: tuple[a.Boost, ...]) -> str:
    cards = tuple(boost.card for boost in boosts if boost.card)
    return f"boosts by {sum(boost.value for boost in boosts)}{cards_text(cards)}"


def _rolls(action: a.Climb | a.Sneak | a.Activate) -> str:
    if action.boosts:
        return f", rolls {action.roll} and {_boosts(action.boosts)}"
    return "" if action.roll is None else f" and rolls {action.roll}"


def _climb(action: a.Climb) -> str:
    if action.roll is None and action.to is None:
        return f"reveals Climb {action.target}+, with nothing to climb"
    towards = f" for {action.to}" if action.to else ""
    return f"reveals Climb {action.target}+{towards}{_rolls(action)}"


def _draws(draws: tuple[a.DinoMoves, ...], subject: str = "") -> str:
    return f" and {subject}draw {listing(map(dino_title, draws))}" if any(draws) else ""


_DEEDS: dict[type, Callable[[Any], str]] = {
    a.Commit: lambda x: f"lays {card_title(x.card) if x.card else 'a card'} face down",
    a.Stuck: lambda x: "has no move card to lay down",
    a.DinoMove: lambda x: f"{x.move}s to {x.to}" if x.to else "sneaks",
    a.DinoAppear: lambda x: f"appears on {x.to}",
    a.Evict: lambda x: f"is driven out to {x.to}",
    a.Hit: lambda x: f"takes {'a double hit' if x.double else 'the hit'}{cards_text(x.cards)}",
    a.Appear: lambda x: f"appears on {x.to}",
    a.Run: lambda x: f"runs to {x.to}" if x.to else "reveals Run, with nowhere to run",
    a.Climb: _climb,
    a.Sneak: lambda x: f"reveals Sneak {x.target}+{_rolls(x)}",
    a.Activate: lambda x: f"tries to activate{_rolls(x)}",
    a.BoostRoll: lambda x: _boosts(x.boosts) if x.boosts else "does not boost the roll",
    a.BoostClimb: lambda x: f"{_boosts(x.boosts)}, and climbs to {x.to}",
    a.Distract: lambda x: f"distracts {NAMES[x.dino]}",
    a.Goal: lambda x: "meets the goal",
    a.OwnCard: lambda x: f"{'reveals' if x.move else 'plays'} {x.name}{effects_text(x.effects)}",
    a.Done: lambda x: "is done, and will replenish" if x.replenish else "is done for this round",
    a.Replenish: lambda x: f"replenishes{cards_text(x.cards)}",
    a.Quit: lambda x: "is given up",
    a.Enter: lambda x: "enters on Start",
}
_SENTENCES: dict[type, Callable[[Any], str]] = {
    a.Barriers: lambda x: (
        f"{f'There are {x.kind}s' if x.edges[1:] else f'There is a {x.kind}'} on "
        f"{listing(f'{first}-{second}' for first, second in x.edges)}"
    ),
    a.Token: lambda x: f"{SUBJECTS[x.who]}'s goal token lies on {x.cell}",
    a.Round: lambda x: f"A new round begins{_draws(x.draws, 'the dinosaurs ')}",
    a.DinoCommit: lambda x: (
        f"The dinosaurs lay {dino_title(x.moves) or 'a card'} face down{_draws((x.draw,))}"
    ),
    a.DinoCard: lambda x: f"The dinosaurs reveal {dino_title(x.moves)}",
    a.Dash: lambda x: f"The Velociraptor dashes to {x.to}",
    a.Spit: lambda x: f"The Dilophosaurus spits at {x.cell}",
    a.Bite: lambda x: f"The T. rex {'attacks double' if x.double else 'does not use its action'}",
    a.DinoDone: lambda x: "The dinosaurs are done for this round",
    a.Recover: lambda x: (
        f"The Visitors Center returns {count(x.count, 'card')}{cards_text(x.cards)}"
    ),
    a.Fences: lambda x: f"The humans {'turn the fences on' if x.on else 'leave the fences off'}",
    a.EffectRuling: lambda x: f"The table rules ({x.why}){effects_text(x.effects)}",
}


def narrate(action: Action, seats: Seats) -> str:
    kind = type(action)
    if kind in _DEEDS:
        piece = getattr(action, "who", None) or getattr(action, "dino", "")
        return f"{SUBJECTS.get(piece, 'A new character')} {_DEEDS[kind](action)}."
    if kind in _SENTENCES:
        return f"{_SENTENCES[kind](action)}."
    return f"After the gap: {LINES.write(action, seats).removeprefix('set ')}."
