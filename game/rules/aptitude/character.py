"""Hit points and the 25 aptitudes."""

from game.content.terms import Realm, Skill
from game.dice.record import Terms
from game.engine.table import Table
from game.world.components import Component, Id, Load

GROUPS = {
    "body": ("combat", "constitution", "dexterity", "strength", "movement"),
    "mind": ("cunning", "intelligence", "knowledge", "medical", "tech"),
    "spirit": ("awareness", "charisma", "faith", "wisdom", "wild"),
    "social": ("communication", "connections", "privilege", "streetwise", "trade"),
    "power": ("covenant", "magic", "mutation", "psionics", "transcendence"),
}
APTITUDE_FOR: dict[Skill, str] = {
    "tactics": "combat", "endurance": "constitution", "agility": "dexterity",
    "stealth": "dexterity", "might": "strength", "athletics": "movement",
    "locks": "cunning", "deceit": "cunning", "reason": "intelligence", "lore": "knowledge",
    "medicine": "medical", "craft": "tech",
    "perception": "awareness", "leadership": "charisma", "faith": "faith", "courage": "wisdom",
    "survival": "wild",
    "persuasion": "communication", "contacts": "connections", "rank": "privilege",
    "streetwise": "streetwise", "trade": "trade",
    "pacts": "covenant", "sorcery": "magic", "mutation": "mutation", "psychic": "psionics",
    "transcendence": "transcendence",
}  # fmt: skip


class Character(Component, tag="aptitude"):
    hp: int
    most_hp: int
    scores: dict[str, int]
    usual: int = 0  # in any aptitude that is not among the scores
    shorthand: bool = False  # out at 0 hit points
    drained: dict[str, int] = {}
    order: tuple[str, ...] = ()  # the aptitudes to give up first
    price: str = "ask"  # of a casting
    undressed: bool = False  # there is a wound that first aid has not been tried on

    def unreduced(self, aptitude: str) -> int:
        return self.scores.get(aptitude, self.usual)

    def score(self, aptitude: str) -> int:
        return self.unreduced(aptitude) - self.drained.get(aptitude, 0)

    def group(self, realm: Realm) -> dict[str, int]:
        return {name: self.score(name) for name in GROUPS[realm]}

    def drain(self, aptitude: str, points: int = 1) -> None:
        self.drained[aptitude] = self.drained.get(aptitude, 0) + points
        if not self.drained[aptitude]:
            del self.drained[aptitude]

    @property
    def source(self) -> str:
        """The Power aptitude to draw on now."""
        return max(GROUPS["power"], key=lambda name: (self.score(name), self.unreduced(name)))


def score(table: Table, who: Id, aptitude: str) -> int:
    return table.world.get(who, Character).score(aptitude)


def strain(table: Table, who: Id, physical: bool = True) -> Terms:
    """The circumstances that a creature brings with it."""
    return {
        "overloaded": -bool(physical and table.world.get(who, Load).burden),
        "heartened": int(table.heartened(who) > 0),
    }


def cited(**applies: object) -> tuple[str, ...]:
    return tuple(number for number, true in applies.items() if true)
