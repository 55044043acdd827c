"""Goals and their tokens."""

from ...events.danger import Token
from ..errors import IllegalMove
from .box import NAMES, SUBJECTS
from .facts import Facts, TokenMoved
from .island import SIDES, not_a_cell
from .state import Character, State


def goal_text(character: Character) -> str:
    role = character.role
    if character.token_at:
        return f"reach {character.token_at}"
    if role.goal == "distract":
        return f"distract {NAMES.get(role.goal_of, role.goal_of)}"
    if role.goal == "place":
        return f"reach the {role.goal_of or 'token'}"
    return {"keep": "never be hit", "start": "start with the token"}.get(role.goal, "not known")


def hold_token(state: State, character: Character, held: bool) -> Facts:
    if character.token == held:
        return ()
    character.token, character.token_at = held, None
    return (TokenMoved(character.seat, state.round, character.name, held),)


def distracted(state: State, character: Character, dino: str) -> Facts:
    earned = character.role.goal == "distract" and character.role.goal_of == dino
    return hold_token(state, character, True) if earned else ()


def may_lay_token(character: Character) -> bool:
    unplaced = not character.token and character.token_at is None
    return unplaced and character.role.goal in ("declared", "place")


def may_declare(character: Character) -> bool:
    return may_lay_token(character) and character.role.goal == "declared"


def settled_goal(character: Character) -> IllegalMove:
    """Why neither `token` nor `goal` is for this character."""
    who = character.name
    if character.token:
        return IllegalMove(f"{SUBJECTS[who]} already has the goal token.")
    if may_lay_token(character):
        fix = f"Say where with `token {who} CELL`."
    else:
        fix = f'If it was met some other way: `ruling "WHY" give {who}`.'
    return IllegalMove(f"{SUBJECTS[who]}'s goal is known: {goal_text(character)}. {fix}")


def lay_token(state: State, action: Token) -> Facts:
    character = state.in_play(action.who)
    if action.cell not in SIDES:
        raise IllegalMove(not_a_cell(action.cell))
    if not may_lay_token(character):
        raise settled_goal(character)
    character.token_at = action.cell
    return ()
