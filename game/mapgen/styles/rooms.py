"""Plain rooms and passages."""

from game.mapgen.ground import FLOOR, Ground, Style


def draw(ground: Ground) -> None:
    ground.set_vaults(ground.taken)
    for _ in range(ground.grid.size // 70):
        tall, wide = ground.dice.randint(3, 6), ground.dice.randint(4, 11)
        if room := ground.fit(tall, wide, gap=3, snug=0.2):
            ground.draw(room, FLOOR)
            ground.taken[room.area] = True


STYLE = Style(draw, doors=0.6, span=8, detour=20)
