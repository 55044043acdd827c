"""`.amber`, the text form of a game: headers, then one action to a line."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from uuid import UUID

from msgspec import Struct

from ...engine.details import DETAILS, detail_name, write_detail
from ...engine.english import excerpt
from ...engine.errors import AmberlogError, BadInput, MalformedMove
from ...engine.facts import Caution
from ...engine.game import Game
from ...engine.limits import EVENTS_PER_GAME, LINE_BYTES
from ...engine.quoting import check_text, quote, split_list, split_on, strip_comment, unquote
from ...engine.seats import name_key
from ...engine.setup import BadHeader, choose_rules, header_name, set_up, setup_headers
from .text import FileError, numbered_lines, open_text, read_named

_HEADER = re.compile(r"([^\W\d][\w -]{0,70}?)\s*:(.*)", re.DOTALL)
_NEW_GAME = re.compile(r"\s*game\s*:", re.IGNORECASE)
_NOTE = re.compile(r"note\b", re.IGNORECASE)
_SURELY_SHORT = LINE_BYTES // 4
_SURELY_FEW = EVENTS_PER_GAME // 2
_ENVELOPE = ("id", "status", "fork")
_STATUSES = ("abandoned", "discarded")


class GameText(Struct):
    """One game as a file states it, folded. `notes` pairs each note with its step."""

    game: Game
    details: dict[str, str]
    notes: list[tuple[int, str]] = []
    id: str | None = None
    status: tuple[str, ...] = ()
    fork: str | None = None
    line: int = 0
    warnings: list[str] = []


def looks_like_amber(head: str) -> bool:
    lines = [line for line in map(str.strip, head.splitlines()) if line and line[0] != "#"]
    for line in lines[:30]:
        if _NEW_GAME.match(line) or name_key(line).startswith("players:"):
            return True
        if not _HEADER.match(line):
            break
    return False


def read_file(path: Path) -> Iterator[GameText | FileError]:
    """Each game in the file, or the first fault in it. The file is streamed."""
    with open_text(path) as file:
        yield from read_games(numbered_lines(file, path), str(path), path.parent)


def read_games(
    lines: Iterable[tuple[int, str]], name: str, folder: Path
) -> Iterator[GameText | FileError]:
    """As `read_file`, for numbered lines. A pack's file is looked for in `folder`."""
    reader: _Reader | None = None
    for number, line in lines:
        if ":" in line:
            # Files that were joined end to end have a byte order mark in the middle.
            line = line.lstrip("\ufeff")
            if reader is not None and reader.titled and _NEW_GAME.match(line):
                yield reader.finish()
                reader = None
        if reader is None:
            if not strip_comment(line).strip("\ufeff \t\x1a\xa0"):
                continue
            reader = _Reader(name, number, folder)
        reader.take(number, line)
    if reader is not None:
        yield reader.finish()


@lru_cache(maxsize=64)
def _name_keys(players: str) -> set[str]:
    return set(map(name_key, split_list(players)))


class _Reader:
    """Takes the lines of one game: headers, then actions, or after a fault nothing more."""

    def __init__(self, name: str, line: int, folder: Path) -> None:
        self._name, self._line, self._folder = name, line, folder
        self._headers: dict[str, tuple[int, str, str]] = {}
        self._warnings: list[str] = []
        self._text: GameText
        self._fault: FileError | None = None
        self.titled = False
        self.take: Callable[[int, str], None] = self._take_header

    def finish(self) -> GameText | FileError:
        if self.take == self._take_header:
            self._begin()
        del self.take  # It refers back to the reader, and would keep the game until a collection.
        return self._fault or self._text

    def _fail(self, number: int, reason: object) -> None:
        self._fault = FileError(self._name, number, reason)
        self.titled = True
        self.take = lambda number, line: None

    def _take_header(self, number: int, line: str) -> None:
        stripped = strip_comment(line).strip()
        if not stripped:
            return
        hit = _HEADER.fullmatch(stripped)
        if hit is None or self._is_player(hit[1]):
            self._begin()
            self.take(number, line)
        elif hit[1].lower() in self._headers:
            self._fail(number, f"This game already has a {hit[1]} header.")
        else:
            self._headers[hit[1].lower()] = number, hit[1], hit[2].strip()
            self.titled = "game" in self._headers
            if detail_name(hit[1]) and re.match(r"#\S", line[len(strip_comment(line)) :]):
                self._warnings.append(
                    f"{self._name}:{number}: warning: # begins a comment here. "
                    "To keep that text, put the value in quotes."
                )

    def _value(self, key: str) -> str:
        return self._headers[key][2] if key in self._headers else ""

    def _is_player(self, key: str) -> bool:
        """Whether `key:` begins an action, as `Ana: end` does, rather than a header."""
        players = _name_keys(self._value("players"))
        guest = "?" in players and re.fullmatch(r"guest \d+", name_key(key))
        if name_key(key) not in players and not guest:
            return False
        try:
            header_name(choose_rules(unquote(self._value("game")), self._value("rules")), key)
        except AmberlogError:
            return key.lower() not in _ENVELOPE
        return key.lower() in self._headers

    def _begin(self) -> None:
        if not self.titled:
            self._fail(self._line, "A game begins with a line such as `Game: Azul`.")
            return
        headers = {
            key: value for low, (_, key, value) in self._headers.items() if low not in _ENVELOPE
        }
        try:
            setup, details = set_up(headers, self._read_pack)
            game = Game.from_setup(setup)
            self._text = GameText(game, details, line=self._line, warnings=self._warnings)
            self._read_envelope()
        except AmberlogError as error:
            self._fail(self._line_of(error), error)
        else:
            self.take = self._take_action

    def _line_of(self, error: AmberlogError) -> int:
        """The line of the header at fault: the one that the error is about, or first names."""
        if isinstance(error, BadHeader) and error.header.lower() in self._headers:
            return self._headers[error.header.lower()][0]
        words = re.findall(r"[\w-]+", str(error).lower())
        named = [word for word in words if word in self._headers and word != "game"]
        return self._headers[named[0]][0] if named else self._line

    def _read_pack(self, path: str) -> str:
        return read_named(path, self._folder)

    def _read_envelope(self) -> None:
        self._text.id, self._text.fork = self._uuid("Id"), self._uuid("Fork")
        self._text.status = tuple(filter(None, split_list(self._value("status").lower())))
        if not set(self._text.status) <= set(_STATUSES):
            raise BadHeader("Status", "Status: can only be abandoned or discarded.")

    def _uuid(self, header: str) -> str | None:
        value = self._value(header.lower())
        try:
            if value and not UUID(value).int:
                raise ValueError
            return str(UUID(value)) if value else None
        except ValueError:
            raise BadHeader(
                header, f"{header}: {excerpt(value)} is not a game's UUID. Leave the line out."
            ) from None

    def _take_action(self, number: int, line: str) -> None:
        try:
            if len(line) > _SURELY_SHORT:
                check_text(line, "line", MalformedMove)
            if not (line := line.strip()):
                return
            mixed = "#" in line or ";" in line or (line[0] in "nN" and _NOTE.match(line))
            game = self._text.game
            for piece in self._between_notes(line) if mixed else (line,):
                action = game.notation.parse(piece)
                step = game.apply(game.deal(action) if game.chance else action)
                for fact in step.facts:
                    if type(fact) is Caution:
                        self._warnings.append(f"{self._name}:{number}: warning: {fact.message}")
                if step.number >= _SURELY_FEW:
                    self._check_length()
        except AmberlogError as error:
            self._fail(number, error)

    def _between_notes(self, line: str) -> Iterator[str]:
        """The actions in a line. Each note is taken once those before it have been played."""
        game = self._text.game
        for piece in filter(None, split_on(strip_comment(line), ";")):
            if (note := game.notation.note(piece)) is None:
                yield piece
            else:
                self._text.notes.append((game.step, note))
                self._check_length()

    def _check_length(self) -> None:
        if 1 + self._text.game.step + len(self._text.notes) > EVENTS_PER_GAME:
            raise BadInput(f"The game is longer than the limit of {EVENTS_PER_GAME:,} events.")


def write_game(text: GameText, title: str | None = None) -> str:
    """The game as `read_games` reads it. `title` is a free game's present title."""
    game = text.game
    headers = setup_headers(game.setup, game.rules, title)
    for name in sorted(text.details, key=_detail_order):
        headers[name] = write_detail(name, text.details[name])
    headers |= {"Status": ", ".join(text.status), "Fork": text.fork or "", "Id": text.id or ""}
    return "\n".join((*_header_lines(headers), "", *_body(game.lines(), text.notes))) + "\n"


def _detail_order(name: str) -> tuple[int, str]:
    return DETAILS.index(name) if name in DETAILS else len(DETAILS), name


def _header_lines(headers: Mapping[str, str]) -> Iterator[str]:
    return (f"{name}: {value}" for name, value in headers.items() if value)


def _body(lines: Sequence[str], notes: Sequence[tuple[int, str]]) -> Iterator[str]:
    done = 0
    for step, note in notes:
        yield from lines[done:step]
        yield f"note {quote(note)}"
        done = step
    yield from lines[done:]
