"""What a picture of a scene has to explain."""

from ...engine.scene import Scene


def legend_of(scene: Scene) -> dict[str, str]:
    """The game's word for each sign, by edge kind, mark, `lying` or `faded`."""
    words = {key: word for key, word in scene.legend if word}
    if any(cell.faded for cell in scene.cells):
        words.setdefault("faded", "breaking off")
    return words
