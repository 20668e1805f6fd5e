"""Run Pagefind, which builds the search index."""

import os
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from adm.model.fault import UsageError

FOLDER = "pagefind"
# Pagefind needs about 3 seconds for 1,000 entries. One that takes this long has hung.
SECONDS, SECONDS_PER_PAGE = 60.0, 0.05
_NO_SEARCH = "or build without search, with `--no-search`"


def executable() -> Path:
    try:
        from pagefind_bin import get_executable

        return Path(get_executable())
    except (ImportError, OSError):
        help = f"install it with `pip install pagefind-bin==1.6.0`, {_NO_SEARCH}"
        raise UsageError.of("Pagefind is not installed", help) from None


@contextmanager
def indexing(pages: Path, site: Path) -> Iterator[Callable[[], Iterator[tuple[str, bytes]]]]:
    """Start Pagefind, which never outlives the block.

    Yields a function that waits for it, and returns the files that it wrote into `site`.
    """
    output = site / FOLDER
    limit = SECONDS + SECONDS_PER_PAGE * len(os.listdir(pages))
    # Neither the environment nor a pagefind.yml in the current folder may change the index.
    environment = {k: v for k, v in os.environ.items() if not k.upper().startswith("PAGEFIND")}
    command = [str(executable()), "--site", ".", "--output-path", str(output), "--silent"]
    with tempfile.TemporaryFile() as log:
        try:
            process = subprocess.Popen(
                command,
                cwd=pages,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        except OSError as error:
            message = f"Pagefind cannot be started: {error.strerror}"
            raise UsageError.of(message, f"install it again, {_NO_SEARCH}") from None

        def wait() -> Iterator[tuple[str, bytes]]:
            try:
                status = process.wait(limit)
            except subprocess.TimeoutExpired:
                message = f"Pagefind did not finish in {limit:.0f} seconds"
                raise UsageError.of(message, f"try again, {_NO_SEARCH}") from None
            if status or not (output / "pagefind-entry.json").is_file():
                log.seek(0)
                said = " ".join(log.read().decode(errors="replace").split())[-300:]
                message = f"Pagefind failed with status {status}: {said or 'it wrote no index'}"
                raise UsageError.of(message, f"check the free disk and memory, {_NO_SEARCH}")
            for unused in (*output.glob("pagefind-*.js"), *output.glob("pagefind-*.css")):
                unused.unlink()  # Our own dialog calls Pagefind's API, and with no worker.
            written = (file for file in output.rglob("*") if file.is_file())
            return ((file.relative_to(site).as_posix(), file.read_bytes()) for file in written)

        try:
            yield wait
        finally:
            process.kill()
            process.wait()
