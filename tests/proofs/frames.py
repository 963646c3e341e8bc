"""What must hold of anything that is drawn."""

import unicodedata

from rich.cells import cell_len


def assert_inert(text):
    """Nothing in it that a terminal would obey, but for the ends of lines."""
    obeyed = [it for it in set(text) - {"\n"} if unicodedata.category(it) in ("Cc", "Cs", "Zl")]
    obeyed += [it for it in "\u202e\u2066" if it in text]
    assert not obeyed, f"{obeyed} would reach the terminal"


def assert_sound(rows, width, height):
    lines = ["".join(it.text for it in row) for row in rows]
    assert_inert("".join(lines).replace("\n", "\0"))
    assert len(lines) == height
    for line in lines:
        assert cell_len(line) == width, f"a row is {cell_len(line)} wide, not {width}: {line!r}"
    return "\n".join(lines)
