"""The fittings that more than one style uses."""

from collections.abc import Iterable
from math import cos, sin, tau

from game.mapgen.ground import DOOR, FLOOR, LEY, PILLAR, RUBBLE, TABLE, WALL, Ground
from game.mapgen.shapes import Plot, Tile, grown
from game.world.patch import FAR, Grid, flood


def stone_circle(ground: Ground, centre: Tile, radius: int) -> None:
    for stone in range(8):
        angle = tau * stone / 8
        down, across = round(radius * sin(angle)), round(radius * cos(angle))
        ground.dot((centre[0] + down, centre[1] + across), PILLAR)
    ground.dot(centre, LEY)


def spaced(start: int, length: int, step: int, inset: int) -> list[int]:
    """Places along a side, the same from either end."""
    half = range(inset, (length + 1) // 2, step)
    kept = [it for it in half if length - 1 - 2 * it != 1]
    return sorted({start + at for it in kept for at in (it, length - 1 - it)})


def colonnade(ground: Ground, room: Plot, fallen: float) -> None:
    """Two rows of pillars along its length."""
    inset = 1 + (min(room.tall, room.wide) > 7)
    if room.wide >= room.tall:
        rows, columns = [room.top + inset, room.bottom - inset], spaced(room.left, room.wide, 2, 2)
    else:
        rows, columns = spaced(room.top, room.tall, 2, 2), [room.left + inset, room.right - inset]
    for tile in ((y, x) for y in rows for x in columns):
        ground.dot(tile, RUBBLE if ground.dice.random() < fallen else PILLAR)


def furnish(ground: Ground, room: Plot) -> None:
    """With a long table, or with several small ones."""
    if min(room.tall, room.wide) < 3 or room.tall * room.wide < 15:
        return
    if room.tall > 5 and room.wide > 6:
        for y in spaced(room.top, room.tall, 3, 1):
            for x in range(room.left + 1 + room.wide % 2, room.right - 1, 4):
                if ground.dice.random() < 0.6:
                    ground.draw(Plot(y, x, 1, 2), TABLE)
    elif room.wide >= room.tall:
        ground.draw(Plot.about(room.centre, 1, min(3, room.wide - 4) or 1), TABLE)
    else:
        ground.draw(Plot.about(room.centre, min(3, room.tall - 4), 1), TABLE)


def add_doors(ground: Ground, rooms: Iterable[Plot], onto: Grid, count: int = 2) -> None:
    """Until each room has so many, on different sides; by choice, `onto` these tiles."""
    walkable, grid = ground.walkable(), ground.grid
    for room in rooms:
        rows, columns = range(room.top, room.bottom + 1), range(room.left, room.right + 1)
        walls = [
            ((-1, 0), [(room.top - 1, x) for x in columns]),
            ((1, 0), [(room.bottom + 1, x) for x in columns]),
            ((0, -1), [(y, room.left - 1) for y in rows]),
            ((0, 1), [(y, room.right + 1) for y in rows]),
        ]
        offers, wanted = [], count
        for (down, across), wall in walls:
            if any(grid.item(it) == DOOR for it in wall):
                wanted -= 1
            elif ground.free[wall[0]] and (
                spots := [(y, x) for y, x in wall[1:-1] if walkable[y + down, x + across]]
            ):
                y, x = ground.dice.choice(spots)
                offers.append((onto[y + down, x + across] + ground.dice.random(), (y, x)))
        for _, tile in sorted(offers, reverse=True)[: max(0, wanted)]:
            if grid[tile] == WALL:
                ground.dot(tile, DOOR)


def bypass(ground: Ground, corridors: Grid) -> Grid:
    """Take corridors round any vault that lies across them, and give them as they then are."""
    cut = flood(ground.fixed, corridors & ground.fixed) < FAR
    corridors = (corridors | grown(cut)) & ground.free
    ground.draw(grown(cut) & ~ground.walkable(), FLOOR)
    return corridors
