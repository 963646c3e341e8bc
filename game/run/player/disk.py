"""Writing files so that neither a kill nor a power cut leaves half of one."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

if sys.platform == "darwin":
    import fcntl


@contextmanager
def drafting(path: Path) -> Iterator[Path]:
    """Gives a path to write to. That file takes this one's place whole, or not at all."""
    if not path.parent.is_dir():
        _make_folder(path.parent)
    draft = path.with_name(f".{path.name}.{os.getpid()}.draft")
    try:
        yield draft
        sync(draft)
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()
    _sync_folder(path.parent)


def sync(path: Path, access: int = os.O_RDWR) -> None:
    """Wait until it is on the disk. Closing a file drops its locks, so never give it a save."""
    descriptor = os.open(path, access)
    try:
        os.fsync(descriptor)
        if sys.platform == "darwin":  # where fsync stops at the drive's own cache
            with suppress(OSError):  # and not every kind of disk can do more
                fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
    finally:
        os.close(descriptor)


def _make_folder(folder: Path) -> None:
    new = [it for it in (folder, *folder.parents) if not it.exists()]
    folder.mkdir(parents=True, exist_ok=True)
    for made in new:
        _sync_folder(made.parent)


def _sync_folder(folder: Path) -> None:
    with suppress(OSError):  # Windows cannot, nor can some network disks
        sync(folder, os.O_RDONLY)
