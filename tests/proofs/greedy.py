"""Files that are small, but ask for much. Each case is its files, and then its commands."""

import base64
import gzip
import json
import struct
import zlib

import zstandard

from tests.authoring.test_importers import layer, tmx

LANE = "[[levels]]\nmap = '@.g..>'\n"
ALONE = "[[levels]]\nmap = '@....>'\n"
FIELD = "\n".join(["@" + "." * 998 + ">", *["." * 1000] * 999])
PLAYED = ("check it.toml --seeds 1", "play it.toml --plain --seed 1")
IMPORTED = ("import map -o it.toml",)
DAYS = 100 * 86_400


def scenario(text, **files):
    return {"it.toml": text} | {f"{name}.txt": it for name, it in files.items()}, PLAYED


def squeezed(size, how="zlib"):
    squeeze = {"zlib": zlib, "zstd": zstandard}[how].compress
    data = base64.b64encode(squeeze(b"\1\0\0\0" * size)).decode()
    return layer("floor", data, f'encoding="base64" compression="{how}"')


def xp(layers, side, spare=0):
    sheet = struct.pack("<ii", side, side) + b".\0\0\0\xff\xff\xff\0\0\0" * side**2
    return gzip.compress(struct.pack("<ii", -1, layers) + sheet * layers + bytes(spare), 1)


def _scene(choice):
    legend = "legend.'.' = { scene = 'it' }\n"
    return (
        f"[scenes.it]\ntext = 'Well?'\nchoices = [{{ label = 'Yes', {choice} }}]\n{ALONE}{legend}"
    )


def _generated(more):
    return f"[[levels]]\ngenerate = {{ style = 'caves', width = 200, height = 200 }}\n{more}\n"


# These ask for no more than the manual allows, and that is a great deal of work.
AT_THE_LIMITS = {
    "the most levels, each the largest": lambda: scenario(_generated("") * 200),
    "the most levels, each crowded": lambda: scenario(
        _generated("place = [{ creature = 'rat', number = 9000 }]") * 200
    ),
}
CASES = AT_THE_LIMITS | {
    "one large map, named by every level": lambda: scenario(
        "[[levels]]\nmap_file = 'field.txt'\n" * 200, field=FIELD
    ),
    "a horde that all hunts at once": lambda: scenario(
        "[[levels]]\nmap_file = 'field.txt'\nsight = 250\nalertness = 'alert'\n"
        "place = [{ creature = 'rat', number = 19000 }]",
        field=FIELD,
    ),
    "the widest patches": lambda: scenario(
        _generated("place = [{ terrain = 'water', number = 20000, patch = 200 }]")
    ),
    "a thousand suits of armour": lambda: scenario(
        f"kit = {{ mail = 1000, plate = 1000, leather = 1000, shield = 1000 }}\n{LANE}"
    ),
    "gifts every second": lambda: scenario(
        f"triggers = [{{ time = 1, repeat = true, then.give.mail = 1000 }}]\n{ALONE}"
    ),
    "foes every second": lambda: scenario(
        "triggers = [" + "{ time = 1, repeat = true, then.spawn.'.' = 'rat' }," * 50 + "]\n"
        "[[levels]]\nmap_file = 'field.txt'",
        field=FIELD,
    ),
    "a harm every second for a hundred days": lambda: scenario(
        "needs = ['it']\n[hazards.it]\nnature = 'need'\ndamage = 0\nevery = 1\n"
        + _scene(f"seconds = {DAYS}")
    ),
    "a creature that leaves eight of itself": lambda: scenario(
        f"[creatures.goblin]\nextends = 'goblin'\nleaves = {['goblin'] * 8}\nbursts = 'it'\n"
        "[hazards.it]\ndamage = 20\nradius = 8\n[creatures.ant]\nextends = 'goblin'\n"
        "[[levels]]\nmap = '''\n@##########g&....\n>##########......'''\n"
        "[[triggers]]\ntime = 1\nthen.spawn.'&' = 'ant'\nthen.change.'#' = 'floor'"
    ),
    "flags that set each other": lambda: scenario(
        "triggers = [{ time = 1, then.set = ['a'] },"
        "{ flag = 'a', repeat = true, then = { clear = ['a'], set = ['b'] } },"
        f"{{ flag = 'b', repeat = true, then = {{ clear = ['b'], set = ['a'] }} }}]\n{ALONE}"
    ),
    "entries that extend each other": lambda: scenario(
        f"creatures.a.extends = 'b'\ncreatures.b.extends = 'a'\n{LANE}"
    ),
    "a table that rolls on itself": lambda: scenario(
        f"tables.a.one_of = [{{ table = 'a' }}]\n{LANE}legend.g.table = 'a'"
    ),
    "a map file that is the scenario": lambda: scenario("[[levels]]\nmap_file = 'it.toml'"),
    "a walkthrough that waits for ever": lambda: scenario(
        ALONE + "[[walkthroughs]]\nscript = '''\n" + "until never: wait\n" * 500 + "'''\n"
    ),
    "deep lists": lambda: scenario("a = " + "[" * 100_000),
    "deep tables": lambda: scenario("a" + ".a" * 100_000 + " = 1"),
    "the highest figures": lambda: scenario(
        "[items.sword]\nextends = 'sword'\nweapon.relic = 20\n"
        "[creatures.goblin]\nextends = 'goblin'\nrank = 50\ngear = ['sword']\n"
        f"figures.aptitude = {{ combat = 1000 }}\nfigures.warlocks = {{ might = 1000 }}\n{LANE}"
    ),
    "a number of 5,000 digits": lambda: scenario(
        f"{LANE}name = {'9' * 5000}\n[creatures.a]\nextends = {'9' * 5000}"
    ),
    "settings that are all spaces": lambda: (
        {"saves/settings.toml": "danger = a" + " " * 200_000 + "'", "it.toml": LANE},
        PLAYED[1:],
    ),
    "a setting of 5,000 digits": lambda: (
        {"saves/settings.toml": f"danger = {'9' * 5000}", "it.toml": LANE},
        PLAYED[1:],
    ),
    "a name too long for a file": lambda: (
        {},
        [f"{it} {'x' * 10_000}" for it in ("play --plain", "check", "preview", "demo", "new")]
        + [f"{it} {'x' * 10_000}.toml" for it in ("play --plain", "preview", "resume --plain")],
    ),
    "deep JSON": lambda: ({"map": '{"layers":[' * 100_000}, IMPORTED),
    "deep XML": lambda: ({"map": tmx("<group>" * 100_000 + "</group>" * 100_000)}, IMPORTED),
    "XML entities": lambda: ({"map": '<!DOCTYPE m [<!ENTITY a "&a;">]><map>&a;</map>'}, IMPORTED),
    "a layer that swells": lambda: ({"map": tmx(squeezed(20_000_000))}, IMPORTED),
    "a Zstandard layer that swells": lambda: ({"map": tmx(squeezed(20_000_000, "zstd"))}, IMPORTED),
    "the most layers, each the largest": lambda: (
        {"map": tmx(squeezed(10**6) * 32, 'width="1000" height="1000"')},
        [f"{IMPORTED[0]} --floor floor"],
    ),
    "the most REXPaint layers": lambda: ({"map": xp(16, 1000)}, IMPORTED),
    "a REXPaint file that swells": lambda: ({"map": xp(1, 2, 80_000_000)}, IMPORTED),
    "rooms on top of rooms": lambda: (
        {"map": json.dumps({"rects": [{"x": 0, "y": 0, "w": 998, "h": 998}] * 20_000})},
        IMPORTED,
    ),
}
