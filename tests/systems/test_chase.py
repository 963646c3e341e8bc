"""What makes waiting cost something, and what undoes a death."""

CHASE = (
    'chase = { name = "The tide", pursuer = "rat", lead = 200, gain = 50, rest = 60, respite = 30 }'
)
HALL = "@........>"


def test_pursuers_come_when_the_lead_is_gone_and_more_each_time(start):
    game = start("@" + "." * 12 + ">", head=CHASE, hero="king-arthur")
    game.wait_until(lambda it: "caught up" in it.log)
    assert "close behind you" in game.log and game.view.clock >= 200
    assert len(game.run.table.state.active) == 1
    game.wait_until(lambda it: it.log.count("caught up") == 2)
    assert len(game.run.table.state.active) == 3


def test_a_new_level_adds_to_the_lead_but_never_past_the_most(start):
    game = start("@>", "<>", "<>", head=CHASE)
    assert game.walk("l").do("stairs").view.lead > 190
    game.wait_until(lambda it: it.view.lead < 100)
    before = game.walk("l").view.lead
    assert before + 40 < game.do("stairs").view.lead <= before + 50


def test_a_rest_costs_the_same_lead_however_long_it_is(start, rules):
    game = start("@&.>", head=CHASE, rules=rules, hero="king-arthur", kit=())
    while game.view.health.filled == 1:
        game.walk("l").answer(0).walk("h")
    before = game.view.lead
    assert 60 <= before - game.do("rest").view.lead <= 66


def test_a_refuge_stops_the_chase(start):
    game = start(HALL, head=CHASE, level="refuge = true")
    for _ in range(60):
        game.do("wait")
    assert game.view.lead is None and "tide" not in game.log


def test_a_journey_uses_up_water(start):
    head = 'needs = ["thirst"]\nkit = { water = 2 }'
    game = start("@>", "<>", head=head, level="journey = { thirst = 86400 }")
    assert "water: 2 days" in game.tags
    assert "water: 1 day" in game.walk("l").do("stairs").tags


def test_a_knot_undoes_one_death(start, rules):
    legend = {"O": 'creature = "ogre", alert = true'}
    game = start("@" + "." * 30 + "O>", rules=rules, legend=legend, kit=("knot",))
    while "comes undone" not in game.log:
        game.do("wait") if game.view.foes else game.walk("l")
    assert (game.view.here, game.view.health.filled, game.view.pack) == ((1, 1), 1, [])
    while not game.view.ending:
        game.do("wait") if game.view.round else game.walk("l")
    assert game.log.count("comes undone") == 1 and game.view.ending.cause == "the ogre"


def test_only_so_many_companions_follow_and_none_that_is_bound(start):
    head = (
        'followers = 2\n[creatures.warden]\nextends = "squire"\nname = "warden"\ntraits = ["bound"]'
    )
    game = start("Xqq\nq@>", "...\n<.>", head=head, legend={"X": 'creature = "warden"'})
    assert [it.name for it in game.walk("l").do("stairs").view.company] == ["squire"] * 2
