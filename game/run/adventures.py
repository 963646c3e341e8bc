"""What adventures are called, found without loading them."""

from pathlib import Path

from game.content.files import parse_toml, read_text
from game.content.library import library, locate_scenario, shipped
from game.content.mistakes import Mistake
from game.content.sources import MAIN_FILE

DEFAULT_ADVENTURE = "stair"


def on_offer() -> dict[str, Path]:
    """The library, with the default adventure first."""
    return dict(sorted(library().items(), key=lambda it: it[0] != DEFAULT_ADVENTURE))


def title_of(path: Path) -> str:
    """From the main file alone. Its faults can wait until the scenario is loaded."""
    file, name = (path / MAIN_FILE, path.name) if path.is_dir() else (path, path.stem)
    try:
        written = parse_toml(read_text(file)) if file.suffix.lower() == ".toml" else {}
    except Mistake:
        return name
    title = next((it for key, it in written.items() if key.casefold() == "title"), "")
    return (isinstance(title, str) and title.strip()) or name


def public_name(name_or_path: str) -> str:
    """What to type after `dicebound play`. It never tells where a file is kept."""
    path = locate_scenario(name_or_path).resolve()
    for name, known in (shipped("demos") | library()).items():
        if known.resolve() == path and not (Path(name).suffix or name.startswith("-")):
            return name
    if path == Path.home().resolve():
        return "."
    return f"./{path.name}" if path.is_dir() or path.name.startswith("-") else path.name
