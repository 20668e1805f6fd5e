"""Refresh a preview whenever a file that its manual was read from may have changed."""

import time
from collections.abc import Iterator
from contextlib import suppress

from watchfiles import watch

from adm.preview.state import Preview


def follow(preview: Preview) -> Iterator[None]:
    """Yield whenever a refresh made a difference. It never ends, even if the manual is removed."""
    while True:
        folders, is_fresh = _folders(preview), True
        # A folder may go before the watch begins, and watchfiles stops at a name that is not UTF-8.
        with suppress(OSError, RuntimeError, UnicodeError):
            # Folder by folder, since the root may hold a .venv or a dist of any size.
            for saves in watch(
                *folders,
                recursive=False,
                watch_filter=None,
                step=20,
                debounce=400,
                rust_timeout=200,
                yield_on_timeout=True,
                ignore_permission_denied=True,
            ):
                # A new watch refreshes once unasked, for saves made before it began.
                if (saves or is_fresh) and preview.refresh():
                    yield
                # A watch ends with its folder, even if one of that name is made again.
                was_replaced = any(path in folders for _, path in saves)
                if was_replaced or ((saves or is_fresh) and _folders(preview) != folders):
                    break
                is_fresh = False
        time.sleep(0.1)
        if preview.refresh():
            yield


def _folders(preview: Preview) -> set[str]:
    return {folder for folder in preview.live.folders() if folder.isprintable()}
