"""A run's rows as they stand, and the checksum over them that the journal keeps."""

from collections.abc import Mapping
from hashlib import blake2b

from game.run.saves.savefile import Key, Rows

ABOUT = -2  # the level of rows that tell of a run. They are no part of its state, nor of the check.


class Tally:
    def __init__(self, rows: Mapping[Key, bytes]) -> None:
        self.rows: Rows = {}
        self.checksum = 0
        self.enter(rows)

    def enter(self, changes: Mapping[Key, bytes | None]) -> dict[Key, bytes | None]:
        """Gives those that differ from what it had. None is for a row that is gone."""
        news = {key: row for key, row in changes.items() if row != self.rows.get(key)}
        for key, row in news.items():
            self.checksum ^= _hash(key, self.rows.pop(key, None)) ^ _hash(key, row)
            if row is not None:
                self.rows[key] = row
        return news


def _hash(key: Key, row: bytes | None) -> int:
    if row is None or key[0] == ABOUT:
        return 0
    return int.from_bytes(blake2b(f"{key[0]}/{key[1]}/".encode() + row, digest_size=7).digest())
