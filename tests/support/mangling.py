"""Seeded damage to text, JSON and bytes, slight enough to get past the first check."""

import json
import re

ODD_TEXT = [
    *("", " ", "0", "-1", "1.5", "1,234", "1e999", "nan", "٣", "²", "9" * 12, "9" * 25, "9" * 5000),
    *('"', '""', "“", "\\", "'", "=", ":", ";", "#", ",", "+", "-", "..", "?", "{", "[", "<", "&"),
    *("\0", "\x1b[2J", "\t", "\n", "\r", "\u2028", "\ufeff", "İ", "ß", "\\ud800", "é" * 300),
    *("a0", "z26", "a1-a1", "a1..z26", "0000-00-00", "9999-12-31 23:59", "0001-01-01", "~x/y"),
    *("last", "none", "true", "../..", "%s", "{0}", "=1+1", "Guest 1", "Game:", "note"),
]
ODD_VALUES = [None, True, 0, -1, 1, 7, 2**31, 2**63, 10**30, 1.5, 1e308, [], {}, [[]], [None], [9]]
_PIECES = re.compile(r"\w+|\s+|\W")


def pieces(text):
    return _PIECES.findall(text)


def mangle_text(text, random, vocabulary=()):
    parts = pieces(text) or [""]
    words = vocabulary or parts
    for _ in range(random.choice((1, 1, 2, 3))):
        at = random.randrange(len(parts))
        other = random.choice(random.choice((ODD_TEXT, words)))
        parts[at] = random.choice((other, other, "", f"{parts[at]} {other}", parts[at] + other))
    return "".join(parts)


def mangle_lines(text, random):
    lines = text.splitlines(keepends=True)
    line = lines.pop(random.randrange(len(lines)))
    for _ in range(random.randrange(3)):
        lines.insert(random.randint(0, len(lines)), line)
    return "".join(lines)


def mangle_json(text, random):
    """Valid JSON still, with one value changed or one key dropped."""
    whole = json.loads(text)
    places = list(_places(whole))
    if places:
        holder, key = random.choice(places)
        others = [json.loads(json.dumps(h[k])) for h, k in random.choices(places, k=3)]
        holder[key] = random.choice(random.choice((ODD_VALUES, ODD_TEXT, others)))
        if random.random() < 0.1:
            del holder[key]
    return json.dumps(whole)


def _places(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from _places(value[key])


def mangle_bytes(text, random):
    data = text.encode(random.choice(("utf-8", "utf-16", "utf-16-be")))
    at = random.randrange(len(data))
    return data[:at] + random.choice((b"", random.randbytes(2) + data[at:], data[at + 1 :]))
