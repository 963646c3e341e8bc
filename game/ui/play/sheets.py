"""Pages to read: a character sheet, and the help."""

from collections.abc import Sequence
from itertools import combinations, pairwise, zip_longest

from game.engine.portrait import Section
from game.run.rulebooks import RULEBOOKS
from game.run.seeing.sights import Figure
from game.run.seeing.view import View
from game.ui.ink import Row, fit, ink, paragraphs, width_of, wrap
from game.ui.keymap import KEYMAP
from game.ui.palette import DIM, GOLD, STORY, TEXT
from game.ui.reader import Reader

GUTTER, MOST_COLUMNS = 2, 4
KEYS_COLUMN, KEY_CELLS = 38, 4
KEYPAD = ("begin", "decimal")  # what some terminals call its 5 and its point
COMPASS = (
    ("north-west", "north", "north-east"),
    ("west", "", "east"),
    ("south-west", "south", "south-east"),
)
ARROWS = {"up": "↑", "down": "↓", "left": "←", "right": "→", "pageup": "pgup", "pagedown": "pgdn"}
BUMPING = (
    "Walk into a door to open it, a foe to attack it, or anyone or anything else to talk or use."
)
# An action that is in none of these comes under the last.
TOPICS = {
    "Fighting": "fight fight-on retreat take-back wait shoot throw cast repeat next-target actions",
    "Getting about": "explore run travel onward back rest search use shut douse order",
    "Things": "pack pick-up drop wield wear take-off drink",
    "Knowing": "look overlay overview sheet raise log",
    "The game": "palette",
}
ROUNDS = (
    "When a foe can reach you, you move and then act. You can go as far as the • marks and still "
    "act; running on to the ° marks takes the whole turn. Of the odds, harm is the chance of doing "
    "any, and down of ending the fight. Risk is the chance that you are down before your next "
    "turn. The X-Card tells whatever upsets you in other words. Hints and lines of the log can "
    "be clicked. Every move is saved."
)


def sheet(view: View, of: Figure) -> Reader:
    def write(width: int) -> list[Row]:
        rows = paragraphs(of.kind.about, width, STORY)
        goal = view.goal if of is view.hero else ""
        rows += paragraphs(f"Using: {', '.join(of.gear) or 'nothing'}. {goal}", width, DIM)
        for fact in view.nature(of):
            rows += paragraphs(f"· {fact[:1].upper()}{fact[1:]}.", width, TEXT)
        return [*rows, [], *_columns([_section(it) for it in view.sheet(of) if it.rows], width)]

    return Reader(of.name, write)


def help_page(rules: str) -> Reader:
    def write(width: int) -> list[Row]:
        topics = {title: names.split() for title, names in TOPICS.items()}
        placed = {name for names in topics.values() for name in names}
        topics[list(TOPICS)[-1]] += [it for it in KEYMAP.actions if it not in placed]
        column = max(KEYS_COLUMN, width // max(1, min(3, width // KEYS_COLUMN)) - GUTTER)
        blocks = [_keys(title, names, column) for title, names in topics.items()]
        rows = [*_compass(width), *paragraphs(BUMPING, width, DIM), [], *_columns(blocks, width)]
        notes = ([[], *paragraphs(it, width, DIM)] for it in (ROUNDS, RULEBOOKS[rules].terms))
        return [*rows, *(row for note in notes for row in note)]

    return Reader("Help", write)


def _compass(width: int) -> list[Row]:
    """A rose for each whole set of keys that moves, side by side; then any that are left over."""
    rows: list[Row] = [[ink("Moving  ", STORY, bold=True)], [ink(" " * 8)], [ink(" " * 8)]]
    left = {way: [ARROWS.get(it, it) for it in keys] for way, keys in KEYMAP.moves.items()}
    while all(left.values()):
        wide = max(len(it[0]) for it in left.values()) + 1
        if width_of(rows[0]) + 3 * wide + 2 * GUTTER > width:
            break
        keys = {way: it.pop(0) for way, it in left.items()}
        for row, ways in zip(rows, COMPASS, strict=True):
            rose = "".join(keys.get(it, "·").center(wide) for it in ways)
            row.append(ink(rose + " " * 2 * GUTTER, GOLD))
    spare = (
        (ink(f"{' '.join(keys)} ", GOLD), ink(f"{way}  ")) for way, keys in left.items() if keys
    )
    others = [it for pair in spare for it in pair]
    return rows + (wrap(others, width) if others else [])


def _keys(title: str, names: Sequence[str], width: int) -> list[Row]:
    """The first key of each action leads, and any others follow its words."""
    keys = {name: [it for it in KEYMAP.actions[name].keys if it not in KEYPAD] for name in names}
    rows = [[ink(title, STORY, bold=True)]]
    for name, (first, *others) in ((name, it or ["-"]) for name, it in keys.items()):
        row = [ink(f"{first} ".ljust(KEY_CELLS), GOLD), ink(KEYMAP.actions[name].help)]
        for key in others:
            row += [ink(" "), ink(f"({key})", GOLD)]
        rows += wrap(row, width, KEY_CELLS)
    return rows


def _section(section: Section) -> list[Row]:
    labels = max((len(label) for label, _ in section.rows), default=0) + 1
    rows = [[ink(label.ljust(labels), DIM), ink(value, TEXT)] for label, value in section.rows]
    return [[ink(section.title, GOLD, bold=True)], *rows]


def _columns(blocks: Sequence[list[Row]], width: int) -> list[Row]:
    """In order, down as many columns as fit without cutting a row, and as short as they can be."""
    blocks = [[part for row in block for part in wrap(row, width, 2)] for block in blocks]
    layouts = (
        [
            [row for block in blocks[first:last] for row in ([], *block)][1:]
            for first, last in pairwise((0, *breaks, len(blocks)))
        ]
        for count in range(MOST_COLUMNS)
        for breaks in combinations(range(1, len(blocks)), count)
    )

    def widths(columns: list[list[Row]]) -> list[int]:
        return [max(map(width_of, column), default=0) for column in columns]

    fitting = (it for it in layouts if sum(widths(it)) + GUTTER * (len(it) - 1) <= width)
    best = min(fitting, key=lambda it: max(map(len, it)))
    gap = min(4 * GUTTER, (width - sum(widths(best))) // max(1, len(best) - 1))
    wides = [it + gap for it in widths(best)]
    wides[-1] -= gap
    return [
        [it for part, wide in zip(parts, wides, strict=True) for it in fit(part or [], wide)]
        for parts in zip_longest(*best)
    ]
