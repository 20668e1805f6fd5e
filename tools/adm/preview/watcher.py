"""Refresh a preview whenever a file that its manual was read from may have changed."""

import time
from collections.abc import Iterator
from contextlib import suppress

from watchfiles import watch

from adm.preview.state import Preview


def follow(preview: Preview) -> Iterator[None]:
    """Yield whenever a refresh made a difference. It never ends, even if the manual is removed."""
    while True:
        folders = _folders(preview)
        # A folder may go before the watch begins, and watchfiles stops at a name that is not UTF-8.
        with suppress(OSError, RuntimeError, UnicodeError):
            yield from _follow_while_folders_last(preview, folders)
        time.sleep(0.1)
        if preview.refresh():
            yield


def _follow_while_folders_last(preview: Preview, folders: set[str]) -> Iterator[None]:
    for saved in _saves(folders):
        if preview.refresh():
            yield
        # A watch ends with its folder, even if one of that name is made again.
        was_replaced = any(path in folders for path in saved)
        if was_replaced or _folders(preview) != folders:
            return


def _saves(folders: set[str]) -> Iterator[list[str]]:
    """The paths that change in `folders`, in batches. Only the first batch may be empty."""
    # Folder by folder, since the root may hold a .venv or a dist of any size.
    batches = watch(
        *folders,
        recursive=False,
        watch_filter=None,
        step=20,
        debounce=400,
        rust_timeout=200,
        yield_on_timeout=True,
        ignore_permission_denied=True,
    )
    for number, changes in enumerate(batches):
        # A new watch refreshes once unasked, for saves made before it began.
        if changes or number == 0:
            yield [path for _, path in changes]


def _folders(preview: Preview) -> set[str]:
    return {folder for folder in preview.live.folders() if folder.isprintable()}
