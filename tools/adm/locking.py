"""One process at a time, with no file left behind."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from adm.model.fault import UsageError

SECONDS = 600.0


@contextmanager
def locked(path: Path, holder: str) -> Iterator[None]:
    """Wait for `holder` to finish. The system frees the lock of a process that was killed."""
    if path.is_symlink() or path.is_dir():
        raise UsageError.of(f"{path} is in the way of adm's lock", "remove it")
    try:
        with FileLock(path, timeout=SECONDS):
            try:
                yield
            finally:
                with suppress(OSError):  # filelock notices that a file it waited on is gone.
                    path.unlink()
    except Timeout:
        message = f"{holder} has held {path} for {SECONDS:.0f} seconds"
        raise UsageError.of(message, "wait for it, or stop it") from None
