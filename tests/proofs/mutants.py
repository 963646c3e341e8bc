"""Ways to spoil a file: byte by byte, value by value, or with odd values that its type allows."""

import copy
import re

from msgspec import inspect

from game.content.references import SHELVES

ODDITIES = (
    *(0, 1, -1, 2, 21, 255, 1000, 1001, 2**31, 2**32, 2**63 - 1, -(2**63), 10**30),
    *(0.5, -0.0, 1e308, float("inf"), float("nan"), True, False, None),
    *("", " ", "0", "-1", "²", "٣", "9" * 5000, "x" * 10_001, "[/x]", "\x1b[2J", "\0", "a\nb"),
    *("../x", "/", "~", "{0}", "%s", "\\1", "(", "🐉", "e\u0301", "İ", "@", "#ffffff\n"),
    *([], [[]], [0], [""], [None], [1, 1], [1] * 3000, {}, {"": {}}, {"x": 1}, [{}]),
)
NUMBER = re.compile(rb"\d+")
BIG = (b"0", b"-1", b"999", b"99999", b"4294967296", b"9" * 30, b"9" * 5000, b"1e999", b"nan")


def garbled(content, dice):
    at, span = dice.randrange(len(content) + 1), dice.choice((1, 1, 4, 40))
    head, piece, tail = content[:at], content[at : at + span], content[at + span :]
    if (numbers := list(NUMBER.finditer(content))) and dice.random() < 0.4:
        number = dice.choice(numbers)
        return content[: number.start()] + dice.choice(BIG) + content[number.end() :]
    lines = content.split(b"\n")
    lines.insert(dice.randrange(len(lines)), lines.pop(dice.randrange(len(lines))))
    nest = dice.choice((b"[", b"{a=", b'{"a":', b"<group>", b"a.")) * dice.choice((40, 20_000))
    middle = dice.choice((b"", piece * 2, piece * 500, dice.randbytes(span), b"\xff" * span, nest))
    return dice.choice((head, b"\n".join(lines), *[head + middle + tail] * 5))


def twisted(data, dice):
    """A copy, with one value dropped, repeated, or swapped for an odd one or for another."""
    box = [copy.deepcopy(data)]
    slots = list(_slots(box))
    holder, key = dice.choice(slots[1:] or slots)
    other, its_key = dice.choice(slots)
    way = dice.randrange(8)
    if way == 0 and holder is not box:
        del holder[key]
    elif way == 1 and isinstance(holder, list):
        holder += [holder[key]] * dice.choice((1, 300))
    elif way == 1:
        holder[str(dice.choice(ODDITIES))] = holder.pop(key)
    else:
        holder[key] = copy.deepcopy(other[its_key] if way == 2 else dice.choice(ODDITIES))
    return box[0]


def _slots(data):
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(min(len(data), 4)):
            yield data, key
            yield from _slots(data[key])


class Inventor:
    """Sets a key to something that will load, and so reach play, but that nobody has tried."""

    def __init__(self, dice, names):
        self.dice, self.names = dice, names

    def meddle(self, data, shape):
        table, struct = self.dice.choice(list(self._tables(data, shape)))
        for field in self.dice.choices(struct.fields, k=self.dice.randint(1, 3)):
            table[field.name] = self._field(struct, field, 0)

    def _tables(self, data, shape):
        match shape, data:
            case inspect.StructType(), dict():
                yield data, shape
                for field in shape.fields:
                    yield from self._tables(data.get(field.name), field.type)
            case inspect.UnionType(), _:
                yield from (it for one in shape.types for it in self._tables(data, one))
            case inspect.VarTupleType(), list():
                yield from (it for one in data for it in self._tables(one, shape.item_type))
            case inspect.DictType(), dict():
                parts = data.values()
                yield from (it for one in parts for it in self._tables(one, shape.value_type))

    def _field(self, struct, field, depth):
        shelves = next((it for cls, it in SHELVES.items() if issubclass(struct.cls, cls)), {})
        words = list(self.names.get(shelves.get(field.name), ())) or ["a", "@", ".", ""]
        return self._value(field.type, words, depth)

    def _value(self, shape, words, depth):
        dice = self.dice
        match shape:
            case inspect.IntType() | inspect.FloatType():
                least, most = shape.ge or 0, 2**62 if shape.le is None else shape.le
                return dice.choice((least, least + 1, most))
            case inspect.LiteralType():
                return dice.choice(shape.values)
            case inspect.UnionType():
                kinds = [it for it in shape.types if not isinstance(it, inspect.NoneType)]
                return self._value(dice.choice(kinds), words, depth)
            case inspect.TupleType():
                return [self._value(it, words, depth) for it in shape.item_types]
            case inspect.VarTupleType():
                many = range(dice.choice((0, 1, 1, 3)))
                return [self._value(shape.item_type, words, depth) for _ in many]
            case inspect.DictType():
                return {dice.choice(words): self._value(shape.value_type, words, depth)}
            case inspect.StructType():
                odds = 0.2 / (1 + depth) ** 2
                some = (it for it in shape.fields if it.required or dice.random() < odds)
                return {it.name: self._field(shape, it, depth + 1) for it in some}
            case inspect.StrType():
                return dice.choice(words)
        return dice.random() < 0.8
