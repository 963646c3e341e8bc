"""The words that the game knows besides the rulebook's verbs, and the help."""

HELP = {
    "moving": (
        "A direction takes a step: north, or n; north-east, or ne. East 3 takes three.",
        "Walk into a door to open it, into a foe to attack, and into anyone else to talk.",
        "explore: walk until something is new.",
        "travel: list the places that you remember. Travel and a name, or a spot, goes there.",
        "run east: go that way until something changes.",
        "stairs: go to the stairs onward, or take them. Stairs back is the other way.",
        "undo: take back a step, if no die was rolled and nothing new was seen.",
    ),
    "looking": (
        "look: all that is around you. A spot is told in tiles, such as 3 east 1 north.",
        "look goblin, or look 2 east: one thing, with the odds both ways.",
        "status, pack and sheet: how you are, what you carry, and your figures.",
        "danger: your chance of being down before your next turn, and each foe's odds.",
        "log: the last ten lines, or log 30. roll: the arithmetic of the latest lines.",
        "what if: the latest roll's inputs and odds. What if 2 armor=3 changes the one before.",
        "rule: the rules behind the latest lines. Rule and a number reads that one.",
        "map: the ground near you, drawn in characters.",
    ),
    "fighting": (
        "In a round you move, and then act. wait ends your turn.",
        "fight: close in and attack. fight goblin B picks the foe, and anyway overrules danger.",
        "fight on: keep fighting until something changes.",
        "retreat: a full move away. repeat: the last shot or power again.",
        "odds, before any verb, weighs it without doing it: odds shoot goblin.",
        "Of the odds, harm is the chance of doing any, and down of felling the target.",
    ),
    "doing": (
        "actions: all that you can do now, numbered, with cost and odds.",
        "actions all: the rest too, with why not. verbs: just their names.",
        "A verb takes part of a name: get sword, drink heal, talk to warden.",
        "Aim with at: cast blast at goblin, or throw knife at 3 east 1 north.",
        "Answer a list or a question with its number, and a question also with its words.",
        "rest: until you are well. spend: list what points can buy; or spend for me.",
        "veil: the X-Card. It tells a theme in other words; unveil undoes that.",
    ),
}
BRIEF_HELP = (
    "Type a direction, such as north or ne, or one of these.",
    "To learn: look, status, danger, pack, sheet, actions, log, roll, map.",
    "To go: explore, travel, run, stairs, undo.",
    "To fight: fight, fight on, retreat, repeat, wait, rest.",
    "To leave: quit. Every move is saved.",
    f"For more: {', '.join(f'help {it}' for it in HELP)}.",
)
SYNONYMS = {
    "l": "look", "x": "look", "examine": "look", "look at": "look", "look around": "look",
    "i": "pack", "inventory": "pack", "a": "actions", "o": "explore", "f": "fight",
    "?": "help", "h": "help", "rolls": "roll", "goal": "status", "health": "status",
    "exit": "quit", "take back": "undo", "flee": "retreat",
    "walk": "go", "move": "go", "go to": "travel", "walk to": "travel", "travel to": "travel",
    ">": "stairs", "down": "stairs", "<": "stairs back", "up": "stairs back",
    "take stairs": "stairs", "take the stairs": "stairs",
    "get": "pick up", "take": "pick up", "g": "pick up", "talk": "use", "close": "shut",
    "end turn": "wait", ".": "wait", "hit": "attack", "fire": "shoot", "put on": "wear",
    "put away": "take off", "remove": "take off", "quaff": "drink",
    "spend": "raise", "spend points": "raise", "points": "raise", "for me": "raise for me",
    "what if?": "what if", "whatif": "what if", "rules": "rule",
    "x card": "veil", "rest until well": "rest",
}  # fmt: skip
