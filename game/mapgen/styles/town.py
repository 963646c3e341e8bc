"""A port: a harbour and its piers, a canal, a square, and houses between the alleys."""

from game.mapgen.furnishing import add_doors, furnish
from game.mapgen.ground import (
    BRIDGE,
    DEEP,
    DOOR,
    FLOOR,
    MONUMENT,
    NORTH,
    PLANKS,
    RUBBLE,
    SOUTH,
    TABLE,
    TREE,
    WALL,
    WATER,
    Ground,
    Style,
)
from game.mapgen.shapes import Plot, grown

HARBOUR, QUAY = 4, 2  # rows


def draw(ground: Ground) -> None:
    dice, height, width = ground.dice, ground.height, ground.width
    north = dice.random() < 0.5

    def inland(row: int, left: int, tall: int, wide: int) -> Plot:
        """Rows count from the harbour's side."""
        return Plot(row if north else height - row - tall, left, tall, wide)

    ground.draw(ground.free, FLOOR)
    ground.grid[inland(0, 0, HARBOUR, width).area] = DEEP
    for left in range(dice.randint(2, 6), width - 4, dice.randint(10, 13)):
        ground.draw(inland(1, left + dice.randint(0, 1), HARBOUR - 1, 2), PLANKS)

    column = int(width * dice.uniform(0.2, 0.4))
    column = dice.choice((column, width - column - 2))
    canal = inland(HARBOUR, column, height - HARBOUR, 2)
    ground.draw(canal, NORTH if north else SOUTH)
    ground.draw(inland(HARBOUR, column, 1, 2), WATER)
    ground.grid[inland(1, column - 1, HARBOUR - 1, 4).area] = DEEP
    for row in range(HARBOUR + 1, height - 3, dice.randint(7, 9)):
        ground.draw(inland(row, column, 2, 2), BRIDGE)

    wide, shore = min(13, width // 2 - 1), HARBOUR + QUAY
    east = column < width // 2
    room = (width - column - 4 if east else column - 2) - wide
    aside = dice.choice((0, 8, 9)) if room > 16 else 0
    left = column + 3 + aside if east else column - 1 - wide - aside
    square = inland(dice.choice((shore + 6, min(height // 2, height - 11))), left, 9, wide)
    if height < 24:
        square = inland(shore, left, 9, wide)
    _square(ground, square)

    waterside = ground.box(inland(0, 0, shore, width)) | ground.box(canal.grown(1))
    ground.set_vaults(9 * ground.box(square) + 4 * waterside + 9 * (ground.grid != FLOOR))
    streets = waterside | ground.box(square) | grown(ground.fixed)
    _houses(ground, ground.pack(~streets, (5, 5), (8, 11), gaps=(1, 1, 2)))


def _square(ground: Ground, square: Plot) -> None:
    ground.draw(Plot.about(square.centre, 3, 3), WATER)
    ground.dot(square.centre, MONUMENT)
    inner = square.grown(-2)
    for y in (inner.top, inner.bottom):
        for x in (inner.left, inner.right - 1):
            if ground.dice.random() < 0.6:
                ground.draw(Plot(y, x, 1, 2), TABLE)
            else:
                ground.dot((y, x + (x != inner.left)), TREE)


def _houses(ground: Ground, houses: list[Plot]) -> None:
    rooms = []
    for house in houses:
        # One at the edge of town backs on to the town wall.
        top, left = house.top - (house.top == 1), house.left - (house.left == 1)
        bottom = house.bottom + (house.bottom == ground.height - 2)
        right = house.right + (house.right == ground.width - 2)
        rooms.append(room := Plot(top + 1, left + 1, bottom - top - 1, right - left - 1))
        ground.draw(house, WALL)
        ground.draw(room, FLOOR)
    add_doors(ground, rooms, ground.free)
    for room in rooms:
        if room.wide > 8 and ground.dice.random() < 0.5:
            x = room.left + 3
            if DOOR not in ground.grid[room.top - 1 : room.bottom + 2, x]:
                ground.draw(Plot(room.top, x, room.tall, 1), WALL)
                ground.dot((room.centre[0], x), DOOR)
                room = room._replace(left=x + 1, wide=room.wide - 4)
        furnish(ground, room)


STYLE = Style(draw, cover=(RUBBLE, RUBBLE, TABLE), doors=1, span=2, detour=18)
