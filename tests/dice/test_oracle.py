"""The main procedures against models in icepool, written from the rulebooks and not from them.

Nothing here is imported from `game.rules`. Each side is asked through `resolve`'s names.
"""

from fractions import Fraction
from math import floor

import icepool
from hypothesis import given, settings
from hypothesis import strategies as st
from icepool import d6, d20

from game.run.lab.inputs import spell
from game.run.lab.resolving import Question, distribution

small, counts, flags = st.integers(-3, 7), st.integers(0, 4), st.booleans()
skills, steps = st.integers(0, 24), st.integers(-30, 15)
briefly = settings(max_examples=20)


def inputs(**each):
    return st.fixed_dictionaries(each)


def one_of(words):
    return st.sampled_from(list(words))


def agrees(asked, it, **models):
    for output, model in models.items():
        die = icepool.Die([model]).map(spell)
        expected = {value: die.probability(value) for value in die if die.quantity(value)}
        assert distribution(Question(*asked.split(), it), output) == expected, output


def nearest(amount):
    return floor(amount + Fraction(1, 2))


def capped(modifier):
    return sorted((-3, modifier, 3))[1]


def degree(over):
    names = ["bare", *["solid"] * 2, *["strong"] * 3, "exceptional"]
    return "failure" if over < 0 else names[min(over, 6)]


@briefly
@given(
    inputs(aptitude=small, modifier=small, difficulty=small, helpers=st.lists(small, max_size=3))
)
def test_aptitude_task(it):
    edge = capped(it["modifier"] + len(it["helpers"]))
    best = icepool.highest([d6 + one + edge for one in (it["aptitude"], *it["helpers"])])
    over = best - it["difficulty"]
    agrees("aptitude task", it, total=best, success=over >= 0, degree=over.map(degree))


@briefly
@given(inputs(actor=small, opponent=small))
def test_aptitude_opposed(it):
    lead = d6 + it["actor"] - (d6 + it["opponent"])
    agrees("aptitude opposed", it, success=lead >= 0 if it["actor"] > it["opponent"] else lead > 0)


@briefly
@given(inputs(aptitude=small, resist=small, damage=st.integers(0, 9)))
def test_aptitude_power(it):
    takes = d6 + it["aptitude"] > d6 + it["resist"]
    damage = takes.if_else(it["damage"], it["damage"] // 2)
    agrees("aptitude power", it, effective=takes, damage=damage)


HEFT = {"light": 0, "medium": 1, "heavy": 2, "explosive": 4}
ARMOUR = ["none", "light", "medium", "heavy"]
USABLE = {"melee": ["strength"], "unarmed": ["strength", "dexterity"], "ranged": ["dexterity"]}


@briefly
@given(
    inputs(
        **dict.fromkeys(("combat", "strength", "dexterity", "modifier", "target_dexterity"), small),
        **dict.fromkeys(("autofire", "shield", "cover", "unaware", "helpless"), flags),
        mode=one_of(USABLE),
        weapon=one_of(HEFT),
        armor=one_of(ARMOUR),
        targets=st.integers(1, 3),
        feet=one_of((5, 360, 365, 1000, 1005)),
    )
)
def test_aptitude_attack_and_explosion(it):
    soak = ARMOUR.index(it["armor"])
    needs = max(3, it["target_dexterity"]) if soak < 2 else 3
    needs += (it["shield"] or it["cover"]) - (it["unaware"] or it["helpless"]) + (it["targets"] > 1)
    needs += 2 if it["feet"] > 1000 else it["feet"] > 360
    total = d6 + max(it[name] for name in ("combat", *USABLE[it["mode"]])) + capped(it["modifier"])

    def damage(total):
        dealt = (total - needs + HEFT[it["weapon"]] + it["autofire"]) // it["targets"]
        return max(0, dealt - soak) * (total >= needs)

    agrees("aptitude attack", it, hit=total >= needs, damage=total.map(damage))
    blast = icepool.map(
        lambda total, save: damage(total) // (1 + (save >= total)),
        total,
        d6 + it["target_dexterity"],
    )
    agrees("aptitude explosion", it, damage=blast)


@briefly
@given(inputs(aptitude=small))
def test_aptitude_recovery(it):
    healed = (d6 + it["aptitude"] >= 6).if_else(max(1, it["aptitude"]), 0)
    agrees("aptitude recover", it, healed=healed)


EDGES = {"skill": small, "relic": counts, "boons": counts, "harms": counts}
TARGETS = {"simple": 4, "easy": 6, "medium": 10, "hard": 13, "very-hard": 16, "heroic": 20}
SAVES = {"death": "will", "bolts": "reflexes", "poison": "tough", "illusions": "perception"}
# By the damage roll, from 5 or less to 30 or more.
WOUNDS = [0, *[1] * 10, *[2] * 4, *[3] * 3, 4, 4, 5, 6, 7, 8, 9, 10]


def edge(it):
    return it["skill"] + it["relic"] + it["boons"] - it["harms"]


@briefly
@given(inputs(**EDGES, stat=small, foe=small, difficulty=one_of(TARGETS)))
def test_warlocks_check(it):
    total = d20 + it["stat"] + edge(it) - it["foe"]
    agrees("warlocks check", it, total=total, success=total >= TARGETS[it["difficulty"]])


@briefly
@given(inputs(**EDGES, **dict.fromkeys(SAVES.values(), small), kind=one_of(SAVES)))
def test_warlocks_save(it):
    agrees("warlocks save", it, success=d20 + it[SAVES[it["kind"]]] + edge(it) >= 13)


@briefly
@given(
    inputs(
        **EDGES,
        **dict.fromkeys(("agility", "strength", "reflexes"), small),
        **dict.fromkeys(("shield", "armor", "foe_boons", "foe_harms"), counts),
        surprise=flags,
    )
)
def test_warlocks_attack(it):
    both = edge(it) - it["foe_boons"] + it["foe_harms"]
    hit = d20 + it["agility"] + both + 4 * it["surprise"] - it["reflexes"] - it["shield"] >= 10
    damage = d20 + it["strength"] + both - it["armor"]
    agrees(
        "warlocks attack",
        it,
        hit=hit,
        wounds=hit.if_else(damage.clip(5, 30).map(lambda total: WOUNDS[total - 5]), 0),
        stunned=hit & (damage <= 5),
        bleeding=hit & (damage >= 16),
        injured=hit & (damage >= 20),
    )


@briefly
@given(
    inputs(
        wounds=counts, taken=st.integers(0, 7), limit=st.integers(1, 9), boons=counts, harms=counts
    )
)
def test_warlocks_death_table(it):
    each = range(it["wounds"] + 1, it["wounds"] + it["taken"] + 1)
    rolls = sum(wound >= it["limit"] for wound in each) or int(it["taken"] >= 4)
    worst = d20.lowest(rolls) + it["boons"] - it["harms"] if rolls else icepool.Die([10])
    fates = [*["killed"] * 3, *["mortal"] * 3, *["unconscious"] * 3, "standing"]
    agrees("warlocks death", it, fate=worst.clip(1, 10).map(lambda total: fates[total - 1]))


AIMS = {"plain": 0, "hip": -15, "hip-again": -10, "steady": 5, "braced": 10}
sectors = st.integers(1, 6)


def chart(value, steps):
    change = nearest(Fraction(value * abs(steps), 20))
    return value - change if steps < 0 else value + change


def off_front(sector):
    return min(sector - 1, 7 - sector)


def to_hit(skill, steps):
    target = chart(skill, steps)
    if target > 0:
        return d20 <= min(target, 19)
    return (d20 == 1) & (d20 <= min(chart(skill, steps + 20), 19))


@briefly
@given(
    inputs(
        **dict.fromkeys(("dodging", "target_dodging", "off_hand", "cover", "camouflage"), flags),
        **dict.fromkeys(("accuracy", "moved", "target_moved"), st.integers(0, 2)),
        skill=skills,
        modifier=st.integers(-5, 25),
        aim=one_of(AIMS),
        sector=sectors,
        firearm=flags,
    )
)
def test_timelords_shot(it):
    steps = it["modifier"] + AIMS[it["aim"]] - (0, 2, 3, 8)[off_front(it["sector"])]
    steps -= 4 * it["moved"] * (1 + it["dodging"]) + 2 * it["target_moved"] * (
        1 + it["target_dodging"]
    )
    steps -= 10 * it["off_hand"] + 5 * it["cover"] + 4 * it["camouflage"]
    misfire = d20.map(lambda face: {19: "dud", 20: "jam"}.get(face, "none"))
    fault = (d20 == 20).if_else(misfire, "none") if it["firearm"] else "none"
    agrees("timelords shot", it, hit=to_hit(it["skill"] + it["accuracy"], steps), fault=fault)


@briefly
@given(
    inputs(
        **dict.fromkeys(("off_hand", "height", "prone", "target_prone"), flags),
        skill=skills,
        accuracy=counts,
        modifier=steps,
        sector=sectors,
        target_sector=sectors,
        distance=st.integers(1, 3),
        step=one_of(("retreat", "none", "advance")),
        stance=st.integers(-9, 9),
        dex=skills,
        defenseless=one_of((0, 3, 25)),
    )
)
def test_timelords_melee(it):
    steps = (
        it["modifier"] - 6 * off_front(it["sector"]) + (0, 4, 8, 14)[off_front(it["target_sector"])]
    )
    steps += 5 * ("retreat", "none", "advance").index(it["step"]) - 5 - 3 * (it["distance"] - 1)
    steps += sorted((-(it["dex"] // 2), it["stance"], it["dex"] // 2))[1] - 10 * it["off_hand"]
    steps += (
        5 * it["height"]
        - 15 * it["prone"]
        + 20 * it["target_prone"]
        + min(40, 2 * it["defenseless"])
    )
    agrees("timelords melee", it, hit=to_hit(it["skill"] + it["accuracy"], steps))


@briefly
@given(inputs(skill=skills, modifier=steps, later=st.lists(st.integers(-9, 0), max_size=4)))
def test_timelords_volley_and_fan(it):
    first, *rest = (to_hit(it["skill"], it["modifier"] + kick) * 1 for kick in (0, *it["later"]))
    agrees("timelords volley", it, hits=sum(rest, first))
    agrees("timelords fan", it, hits=first * sum(rest, 1))


@briefly
@given(inputs(skill=skills, speed=skills, weapon=small, firearm=flags, reach=flags, modifier=small))
def test_timelords_initiative(it):
    base = max(chart((it["skill"] + it["speed"]) // 2, it["weapon"]), 10 * it["firearm"])
    agrees("timelords initiative", it, total=d6 + chart(base, 5 * it["reach"] + it["modifier"]))


@briefly
@given(inputs(first_score=skills, second_score=skills, first_modifier=small))
def test_timelords_feint(it):
    made = d20 <= min(19, chart(it["first_score"], it["first_modifier"]))
    target = it["second_score"]
    opening = d20.map(lambda face: 0 if face <= min(19, target) else max(1, (face - target) // 2))
    agrees("timelords feint", it, result=made.if_else(opening, 0))


@briefly
@given(
    inputs(
        sides=one_of((4, 6, 10)),
        bonus=st.integers(0, 20),
        strength=small,
        block=counts,
        armor=st.integers(4, 12),
        bp=st.integers(10, 40),
        willpower=skills,
        called=one_of(("head", "torso", "arm")),
    )
)
def test_timelords_injury(it):
    part = it["called"]

    def through(dv):
        bruise = min(dv, it["armor"]) - min(dv, it["block"])
        return max(0, dv - it["armor"]) + bruise // 2 * (part == "head")

    def level(points):
        rest = max(0, points - 2) * {"arm": 1, "torso": 2, "head": 4}[part]
        return nearest(Fraction(20 * (min(2, points) + rest), it["bp"]))

    dv = (icepool.d(it["sides"]) + it["bonus"]).map(lambda value: chart(value, it["strength"]))
    points = dv.map(through)
    fatal = {"head": (points >= 10) & (d20 > min(19, it["willpower"])), "torso": points >= 20}
    agrees(
        "timelords injure",
        it,
        through=points,
        lethal=points.map(level),
        killed=fatal.get(part, False),
        knockback=dv // it["bp"],
    )


@briefly
@given(inputs(count=st.integers(0, 6), sides=st.integers(1, 12)))
def test_a_pool(it):
    agrees("aptitude pool", it, total=it["count"] @ icepool.d(it["sides"]))
