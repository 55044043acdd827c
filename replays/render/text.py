"""Other people's text, made safe to print and measured in terminal columns."""

import re

# Controls, line separators, direction overrides, and what no encoding or XML can hold.
_UNPRINTABLE = r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
# Latin letters and the signs that we draw with are one column each. wcwidth is slow to import.
_NARROW = re.compile(r"[ -\u02ff–—‘’“”…→─-▟✓]*")
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;"})


def printable(text: str) -> str:
    r"""`text` on one line, with each control character spelled out.

    >>> print(printable("Ana\x1b[2J\n\u202e"))
    Ana\x1b[2J\n\u202e
    """
    if text.isprintable():
        return text
    return re.sub(_UNPRINTABLE, lambda hit: ascii(hit[0])[1:-1], text)


def markup(text: str) -> str:
    """`text` as it may stand in an element or a quoted attribute of XML or HTML."""
    return printable(text).translate(_ENTITIES)


def cell_width(text: str) -> int:
    """The columns that printable `text` takes up.

    >>> cell_width("Ana"), cell_width("恐竜")
    (3, 4)
    """
    if text.isascii() or _NARROW.fullmatch(text):
        return len(text)
    from wcwidth import width

    return width(text)


def _cut(text: str, start: int, stop: int) -> str:
    """What lies wholly between two columns. An accent stays with its letter, and an emoji whole."""
    if _NARROW.fullmatch(text):
        return text[start:stop]
    from wcwidth import clip

    return clip(text, start, stop, fillchar="")


def head(text: str, width: int) -> str:
    """As much of the start of `text` as fits in `width` columns."""
    return _cut(text, 0, max(width, 0))


def shortened(text: str, width: int, ending: int = 0) -> str:
    """`text` cut to `width` columns with an ellipsis, after which it keeps `ending` columns."""
    if (whole := cell_width(text)) <= width:
        return text
    end = _cut(text, whole - ending, whole)
    return f"{head(text, width - 1 - cell_width(end))}…{end}"


def abbreviate(label: str, width: int) -> str:
    """A label cut to `width` columns. A number at its end tells it from others, so that stays.

    >>> abbreviate("brachio5", 5)
    'brac5'
    """
    if cell_width(label) <= width:
        return label
    stem = label.rstrip("0123456789")
    number = label[len(stem) :]
    return head(stem, width - len(number)) + number if len(number) < width else head(label, width)
