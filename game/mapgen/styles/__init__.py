"""One module a style. Each draws its ground; `digging` and `cover` then make it fit to play."""

from game.mapgen.styles import bunker, caves, glade, halls, rooms, ship, town, warp

STYLES = {
    "rooms": rooms.STYLE,
    "caves": caves.STYLE,
    "halls": halls.STYLE,
    "glade": glade.STYLE,
    "town": town.STYLE,
    "bunker": bunker.STYLE,
    "ship": ship.STYLE,
    "warp": warp.STYLE,
}
