"""A player who gives any legal command at all."""

from msgspec.structs import replace

from game.engine.commands import ANSWER, Command
from game.run.footsteps import TAKE_BACK
from game.world.grid import distance, shifted

WALKS = 0.45  # of its commands; the rest are spread evenly over the verbs that are open
PONDERS = 0.15  # how often it asks for the odds, which take longer than the command


def any_command(run, dice, given=()):
    """Half the time, a verb that has not yet been given comes first."""
    view = run.view
    if view.question:
        allowed = [at for at, it in enumerate(view.question.options) if not it.barred]
        return Command(ANSWER, choice=str(dice.choice(allowed)))
    if run.can_take_back and dice.random() < 0.1:
        return Command(TAKE_BACK)
    verbs = [verb.id for verb in run.table.verbs.values() if verb.label]
    dice.shuffle(verbs)
    if dice.random() < 0.5:
        verbs.sort(key=lambda it: it in given)
    for verb in ["step"] * (dice.random() < WALKS) + verbs:
        options = view.options(verb)
        dice.shuffle(options)
        if verb == "step" and view.company and dice.random() < 0.6:
            goal = view.company[0].cell
            options.sort(key=lambda it: distance(shifted(view.here, it.direction), goal))
        for option in options[:8]:
            command = replace(option, cell=_any_cell(view, dice)) if view.aimed(option) else option
            if not view.refusal(command):
                if dice.random() < PONDERS:
                    view.forecast(command)
                return command
    raise AssertionError("no command is legal")


def _any_cell(view, dice):
    spread = dice.choice((0, 0, 0, 1, 3, 8, 300))
    centre = dice.choice([view.here, *(it.cell for it in view.company)])
    return shifted(centre, (dice.randint(-spread, spread), dice.randint(-spread, spread)))


def dabble(run, dice, commands):
    """Plays until the run ends or it has given so many, and yields each."""
    given = set()
    for _ in range(commands):
        if (view := run.view).ending:
            return
        if dice.random() < PONDERS:
            assert 0 <= view.peril <= 1
            assert all(0 <= view.matchup(foe).theirs.of("down") <= 1 for foe in view.foes[:2])
        if dice.random() < 0.01:  # as a player would look things over
            for one in (view.hero, *view.company[:1]):
                view.sheet(one)
            assert view.offers() and all(it.kind for it in (*view.pack, *view.things_in_sight))
        command = any_command(run, dice, given)
        given.add(command.verb)
        refusal = run.submit(command)
        assert not refusal, f"{command} was offered, then refused: {refusal}"
        if command.verb == TAKE_BACK:
            run.inspect()
        yield command
