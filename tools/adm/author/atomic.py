"""Write a file so that it is never seen half written."""

import os
import shutil
from pathlib import Path


def draft_of(file: Path) -> Path:
    return file.with_name(".adm-draft")


def write(file: Path, content: bytes) -> None:
    draft = draft_of(file)
    draft.unlink(missing_ok=True)
    with open(draft, "xb") as stream:
        stream.write(content)
        stream.flush()
        os.fsync(stream.fileno())
    if file.exists():
        shutil.copymode(file, draft)
    os.replace(draft, file)
