"""Binding keys, one by one."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from game.content.mistakes import Mistake
from game.run.player.bindings import ESSENTIAL, RESERVED, USUAL, WAYS, Bound, bound, key_named
from game.run.player.settings import change_settings, settings, settings_trouble
from game.ui.box import framed, over
from game.ui.ink import Row, hints, ink, spot
from game.ui.keymap import rebind
from game.ui.menu import Entry, Menu
from game.ui.pages import Page
from game.ui.palette import BAD, GOLD, PANEL, TEXT

DOES = {way: f"step {way}" for way in WAYS} | {name: it.help for name, it in USUAL.items()}
NAMES = list(DOES)
ADD, CLEAR, RESET = "+", "-", "*"
BUTTONS = ((ADD, "add"), (CLEAR, "clear"), (RESET, "reset"))


class Keys(Menu):
    keys = (("enter", "set"), *BUTTONS, ("esc", "back"))
    narrowest = 72

    def __init__(self) -> None:
        super().__init__("Keys", [])
        self._list()

    def press(self, key: str) -> None:
        self.warning, key = "", self.aimed(key)
        name = NAMES[self.at] if self.at < len(NAMES) else ""
        if name and key == ADD:
            self._listen(name, self._bound[name])
        elif name and key == CLEAR:
            self._keep(settings().keys | {name: []})
        elif name and key == RESET:
            self._keep({it: keys for it, keys in settings().keys.items() if it != name})
        else:
            super().press(key)

    def _list(self) -> None:
        own = settings().keys
        self._bound = bound(settings().preset, own)
        self._entries = [
            Entry(
                f"{name} {RESET * (name in own)}",
                "  ".join(keys) or "no key",
                partial(self._listen, name, []),
                f"{DOES[name][:1].upper()}{DOES[name][1:]}."
                + " You have changed its keys." * (name in own),
            )
            for name, keys in self._bound.items()
        ]
        self._entries.append(Entry("Reset every key", "", self._offer_reset, "Forget your own."))

    def _choose(self, entry: Entry) -> None:
        assert entry.choose
        entry.choose()

    def _detail(self, number: int, shade: str) -> Row:
        """With buttons, because a pointer on its way to a hint would move the bar."""
        row = [ink(f"{self._entries[number].detail:<28}", GOLD, shade)]
        if number == self.at < len(NAMES):
            row += [ink(f" {does} ", TEXT, shade, key=spot(number, key)) for key, does in BUTTONS]
        return row

    def _offer_reset(self) -> None:
        choices = [Entry("Keep my keys", "", lambda: None)]
        choices.append(Entry("Reset every key", "", partial(self._keep, {})))
        self.pages.open(Menu("Reset every key?", choices))

    def _listen(self, name: str, kept: list[str]) -> None:
        self.pages.open(Listening(name, partial(self._bind, name, kept)))

    def _bind(self, name: str, kept: list[str], key: str) -> None:
        own = settings().keys | {name: list(dict.fromkeys([*kept, key]))}
        other = next((it for it, keys in self._bound.items() if key in keys), name)
        if other == name:
            self._keep(own)
            return
        left = [it for it in self._bound[other] if it != key]
        freed = [it for it in self._bound[name] if it not in kept]
        choices = []
        if freed:
            swap = partial(self._keep, own | {other: [*left, *freed]})
            choices.append(Entry("Swap", f"{other} gets {'  '.join(freed)}", swap))
        if left or other not in ESSENTIAL:
            fate = f"keeps {'  '.join(left)}" if left else "is left with no key"
            take = partial(self._keep, own | {other: left})
            choices.append(Entry("Take it", f"{other} {fate}", take))
        else:
            choices.append(Entry("Take it", f"no: {other} must have a key"))
        choices.append(Entry("Leave it", "nothing changes", lambda: None))
        self.pages.open(Menu(f"{key} is already the key for {other}", choices))

    def _keep(self, own: Bound) -> None:
        try:
            change_settings(keys=own)
        except Mistake as mistake:
            self.warning = f"Not changed: {mistake}."
            return
        self.warning = settings_trouble()
        rebind(settings())
        self._list()


class Listening(Page):
    def __init__(self, name: str, heard: Callable[[str], None]) -> None:
        self._name, self._heard = name, heard
        self._refusal = ""

    def press(self, key: str) -> None:
        if key == "escape":
            self.pages.close()
        elif _bindable(key):
            self.pages.close()
            self._heard(key)
        else:
            self._refusal = f" {key} cannot be bound. Try another."

    def draw(self, width: int, height: int) -> list[Row]:
        body = [
            [ink(f" Press the key for {self._name}.", TEXT, PANEL)],
            [ink(self._refusal, BAD, PANEL, True)],
        ]
        box = framed("New key", "", body, hints(("esc", "back"), shade=PANEL), "", 44)
        return over(self.pages.under(self).draw(width, height), box, width, top=height // 2 - 2)


def _bindable(key: str) -> bool:
    """It must also be one that the settings file can name."""
    with suppress(Mistake):
        return key not in RESERVED and key_named(key) == key
    return False
