"""Commands that Amberlog suggests, written so that they can be pasted into the user's shell."""

import re
import shlex
import sys

WINDOWS = sys.platform == "win32"

_PLAIN_ON_WINDOWS = r"[\w=:./\\+-]+"
_ACTIVE_IN_POWERSHELL = '[$`"“”„]'


def shell_line(*words: str, windows: bool = WINDOWS) -> str:
    """The words, each quoted if it needs to be.

    >>> print(shell_line("merge", "Ana B", "Ke$ha", windows=False))
    merge 'Ana B' 'Ke$ha'
    >>> print(shell_line("merge", "Ana B", "Ke$ha", windows=True))
    merge "Ana B" 'Ke$ha'
    """
    return " ".join(map(_for_windows if windows else shlex.quote, words))  # noqa: TID251


def _for_windows(word: str) -> str:
    """Double quotes suit both cmd and PowerShell. Where nothing does, PowerShell is served."""
    if re.fullmatch(_PLAIN_ON_WINDOWS, word):
        return word
    if re.search(_ACTIVE_IN_POWERSHELL, word):
        return "'" + re.sub("['‘’‚‛]", r"\g<0>\g<0>", word) + "'"
    return '"' + re.sub(r"\\+$", r"\g<0>\g<0>", word) + '"'


def shell_words(line: str, windows: bool = WINDOWS) -> list[str]:
    r"""The words of a line. On Windows a backslash is part of a path, and escapes nothing.

    >>> print(*shell_words(r'C:\Tools\edit.exe "My Games\a.toml"', windows=True), sep=" | ")
    C:\Tools\edit.exe | My Games\a.toml
    """
    lexer = shlex.shlex(line, posix=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    if windows:
        lexer.escape = ""
    return list(lexer)
