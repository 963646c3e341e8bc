"""Dividing a grid into regions: cells of one sort that touch, at a side or a corner."""

import numpy as np

from game.world.patch import Grid


def label(sorts: Grid) -> Grid:
    """Numbered from 1, in reading order. Sort 0 is in no region, and must border the grid."""
    flat, width = sorts.ravel(), sorts.shape[1]
    begins = (flat != np.roll(flat, 1)) & (flat != 0)
    runs = np.cumsum(begins) * (flat != 0)
    uppers, lowers = [], []
    for step in (width - 1, width, width + 1):
        # Two runs that touch do so where one of them begins.
        joins = ((flat[:-step] == flat[step:]) & (begins[:-step] | begins[step:])).nonzero()[0]
        uppers.append(runs[joins])
        lowers.append(runs[joins + step])
    roots = _roots(int(runs.max()) + 1, np.concatenate(uppers), np.concatenate(lowers))
    numbers = np.cumsum(roots == np.arange(len(roots))) - 1
    regions: Grid = numbers[roots][runs].reshape(sorts.shape)
    return regions


def borders(regions: Grid) -> list[tuple[int, int]]:
    """Each pair of regions that touch, once."""
    flat, width, count = regions.ravel(), regions.shape[1], int(regions.max()) + 1
    pairs = []
    for step in (1, width - 1, width, width + 1):
        a, b = flat[:-step], flat[step:]
        differ = (a != b) & (a != 0) & (b != 0)
        a, b = a[differ], b[differ]
        pairs.append(np.minimum(a, b) * count + np.maximum(a, b))
    return [divmod(it, count) for it in set(np.concatenate(pairs).tolist())]


def _roots(count: int, a: Grid, b: Grid) -> Grid:
    """A union-find that makes all of its unions at once, so it takes few rounds."""
    roots = np.arange(count)
    while len(a):
        np.minimum.at(roots, np.maximum(a, b), np.minimum(a, b))
        while not np.array_equal(higher := roots[roots], roots):
            roots = higher
        apart = roots[a] != roots[b]
        a, b = roots[a[apart]], roots[b[apart]]
    return roots
