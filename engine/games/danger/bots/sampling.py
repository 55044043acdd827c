"""Making a whole position out of what is known, and reading a recorded action as a choice.

Whatever a table's pack does not list is taken from the practice pack.
"""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from math import factorial, prod
from random import Random

from msgspec.structs import replace

from .....events import danger as a
from .....events.envelope import Action
from ....rules.chance import Chance
from ....text.errors import Unsupported
from ..box.contents import CLIMBS, COMMON_CARDS, DINO_HAND, LANDMARKS, SNEAKS
from ..box.decks import BURNED, DISCARD, DOWN, HAND, PLAYED, Deck, Layouts, holding, shift, sweep
from ..box.island import lay_island
from ..box.packs import Mat, Pack, practice
from ..choices.legal_actions import commits
from ..position.barriers import observe
from ..position.state import HIDDEN, OPENING, Character, Fixtures, State
from ..rules import follow_ups, restating
from ..rules.dinosaur_cards import without
from ..setup.config import Config
from .humans import HumanBot


def dealable(config: Config, known: State, chance: Chance) -> Config:
    """With stand-ins for what the pack lacks, and the landmarks where an island might have them."""
    landmarks = config.landmarks
    if len(landmarks) < len(LANDMARKS):
        homes = lay_island(chance).homes
        landmarks = {name: landmarks.get(name, homes[name]) for name in LANDMARKS}
    pack = completed(config.pack, len(known.fixtures.players))
    for each in known.party:
        mat = pack.characters[each.name]
        if each.committed and mat.cards != config.pack.characters.get(each.name, Mat()).cards:
            mats = pack.characters | {each.name: _holding(mat, each.committed)}
            pack = pack if mats == pack.characters else replace(pack, characters=mats)
    return replace(config, pack=pack, landmarks=landmarks, viewer=None)


def _holding(mat: Mat, name: str) -> Mat:
    """A stand-in deck with the Climb or Sneak that really lies face down, for its nearest."""
    like = [card for card in mat.cards if card.name[:-1] == name[:-1]]
    if name not in COMMON_CARDS or not like or any(card.name == name for card in like):
        return mat
    nearest = min(like, key=lambda card: abs(int(card.name[-1]) - int(name[-1])))
    cards = [replace(card, count=card.count - (card is nearest)) for card in mat.cards]
    cards.append(replace(nearest, name=name, count=1))
    return replace(mat, cards=tuple(card for card in cards if card.count))


def completed(pack: Pack, players: int) -> Pack:
    stand_ins = practice(players)
    mats = {}
    for who, stand_in in stand_ins.characters.items():
        mat = pack.characters.get(who, Mat())
        listed = len({card.name for card in mat.cards}) == len(mat.cards) > 0 and all(
            card.boost is not None and (card.effect or card.name in COMMON_CARDS)
            for card in mat.cards
        )
        goal = stand_in.goal if mat.goal in ("", "declared", "place") else mat.goal
        mats[who] = Mat(goal, mat.bait, mat.cards if listed else stand_in.cards)
    dinosaur_cards = pack.dinosaur_cards or stand_ins.dinosaur_cards
    if (mats, dinosaur_cards) == (pack.characters, pack.dinosaur_cards):
        return pack
    if (mats, dinosaur_cards) == (stand_ins.characters, stand_ins.dinosaur_cards):
        return stand_ins
    return Pack(pack.name, True, dinosaur_cards, mats)


def sample(known: State, fixtures: Fixtures, chance: Chance) -> State:
    """A secret card that has yet to be revealed is chosen again, as the greedy bot would."""
    if known.restating and (problem := restating.fault(known)):
        raise Unsupported(f"Play cannot go on from this position. {problem}")
    state, random = known.copy(), Random(chance.below(2**63, "cards"))
    state.fixtures, state.restating, state.entries = fixtures, False, len(state.vacant)
    _deal_dinosaur_cards(state, bool(known.fixtures.dino_deck), random)
    for character in state.cast.values():
        role = fixtures.roles[character.name]
        if character in state.party:
            if role.goal == "place" and not (character.token or character.token_at):
                character.token_at = fixtures.places[role.goal_of]
            assert role.deck is not None
            _deal_cards(character, role.deck, random)
        character.role, character.deck, character.stated = role, role.deck, ()
    if state.phase != OPENING:
        _choose_face_down(state)
    if state.entries:
        follow_ups.settle(state, restating=False)
    return state


def _deal_dinosaur_cards(state: State, listed: bool, random: Random) -> None:
    state.dino_committed = state.dino_committed or None
    discard = state.dino_discard = (state.dino_discard or ()) if listed else ()
    if state.round and not state.dino_hand:
        laid = [state.dino_committed] if state.dino_committed else []
        pile = without(state.fixtures.dino_deck, (*discard, *laid))
        hand = random.sample(pile, min(DINO_HAND, len(pile)))
        state.dino_hand = (*hand, *random.sample(discard, DINO_HAND - len(hand)))


def _deal_cards(character: Character, deck: Deck, random: Random) -> None:
    if character.deck == deck:
        layouts = sorted(character.layouts)
        ways = [_ways(layout) for layout in layouts]
        layout = frozenset(random.choices(layouts, ways))
    else:
        layout = _stand_in_layout(character, deck, random)
    if character.down and not character.committed:
        layout, character.committed = deck.lay(sweep(layout, DOWN, HAND)), None
    character.layouts = layout


@lru_cache(maxsize=4096)
def _ways(layout: int) -> float:
    """In proportion to the orders of the deck that give this layout. Each count is a hex digit."""
    return 1 / prod(factorial(int(digit, 16)) ** n for digit, n in Counter(f"{layout:x}").items())


def _stand_in_layout(character: Character, deck: Deck, random: Random) -> Layouts:
    """What was played is mostly move cards, and a player keeps one in hand if they can."""
    cards = [kind for kind, card in deck.cards.items() for _ in range(card.count)]
    random.shuffle(cards)
    cards.sort(key=lambda kind: kind not in deck.move_kinds)
    layout = deck.fresh
    if character.down:
        like = (character.committed or "").rstrip("123456")
        laid = min(
            (kind for kind in cards if kind in deck.move_kinds),
            key=lambda kind: (
                deck.cards[kind].name != character.committed,
                not deck.cards[kind].name.startswith(like),
            ),
        )
        cards.remove(laid)
        layout = shift(layout, (laid,), HAND, DOWN)
        character.committed = character.committed and deck.cards[laid].name
    cards = cards[min(character.hand, 1) :]
    for pile, size in (PLAYED, character.played), (DISCARD, character.discard):
        for _ in range(size):
            layout = shift(layout, (cards.pop(0),), HAND, pile)
    for kind in random.sample(cards, character.burned):
        layout = shift(layout, (kind,), HAND, BURNED)
    return layout


def _choose_face_down(state: State) -> None:
    choosing = [each for each in state.party if each.down and each.committed is None]
    if not choosing:
        return
    bot = HumanBot(state)
    for character in choosing:
        assert character.deck is not None
        cards = [card for card in commits(character) if isinstance(card, a.Commit)]
        if not cards:
            raise Unsupported("Play cannot go on from here: a face-down card is no move card.")
        card = character.committed = max(cards, key=lambda each: bot.worth(each)[0]).card
        character.layouts = holding(character.layouts, character.deck.kinds(card), DOWN)


def foresee(state: State, action: Action) -> bool:
    """A move shows which card its player had laid down."""
    if isinstance(action, a.DinoCard | a.Round | a.Enter | a.Stuck):
        return False
    match action:
        case a.Hit() | a.Goal() | a.Climb(to=None, roll=int()):
            return state.fixtures.dealt
        case a.OwnCard(who, name, move):
            if who not in state.cast or not state.cast[who].deck:
                return False
            card = name if move else ""
        case a.Run(who):
            card = "run"
        case a.Climb(who, target):
            card = CLIMBS[target]
        case a.Sneak(who, target):
            card = SNEAKS[target]
        case _:
            return True
    character = state.cast.get(who)
    if card and character and character.down and not character.committed:
        character.committed = card
        if character.deck:
            character.layouts = holding(character.layouts, character.deck.kinds(card), DOWN)
    return True


def look_back(state: State, later: Sequence[Action], seat: int | None) -> None:
    """Barriers were there all along, and this round's moves show the cards that lie face down."""
    laid = {
        each.name
        for each in state.party
        if seat in (None, each.seat) and (state.phase != OPENING or each.committed == HIDDEN)
    }
    for action in later:
        if isinstance(action, a.Barriers):
            observe(state, action)
        elif isinstance(action, a.Round | a.EffectRuling):
            laid.clear()  # A ruling may have changed a card.
        elif getattr(action, "who", None) in laid:
            foresee(state, action)


def intent(state: State, action: Action) -> Action:
    """A stand-in deck may lack the card that was played, and then its nearest is."""
    match action:
        case a.Climb(who, target) | a.Sneak(who, target):
            laid = (who in state.cast and state.cast[who].committed) or ""
            target = int(laid[-1]) if laid in COMMON_CARDS and laid[-1].isdigit() else target
            return replace(action, target=target, roll=None, boosts=())
        case a.Activate(who):
            return a.Activate(who)
        case a.Hit(who, double):
            return a.Hit(who, double)
        case a.DinoCommit(moves):
            return a.DinoCommit(moves)
        case a.DinoCard(moves) if state.dino_committed is None:
            return a.DinoCommit(moves)
        case a.Enter():
            return a.Enter()
    return action


def align_dice(state: State, action: Action) -> None:
    """Give a character the same dice in the same round, however that round was reached.

    Two lines that are compared then differ by their choices, and far less by their luck.
    """
    if character := state.cast.get(getattr(action, "who", None) or ""):
        place = 100 * state.round + 20 * character.chair
        state.rolls = place + (type(action) is a.Activate)
        state.cards_lost = place + character.burned
