"""Replace the output folder all at once, or not at all."""

import errno
import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from adm.history import git
from adm.loader.files import SOURCE_FOLDERS, Folder
from adm.locking import locked
from adm.model.fault import UsageError
from adm.model.manual import Manual
from adm.model.urls import MARKER

MARKER_TEXT = b"adm built this folder, and its next build replaces everything in it.\n"
_SOURCES = (*SOURCE_FOLDERS, ".git")
_ELSEWHERE = "choose a new or empty folder with `--out`"


def default_output(manual: Manual) -> Path:
    """A link of one's own may lead anywhere, but not one that came with the manual."""
    if Folder(manual.root).refusal("dist") and git.tracks(manual.root, "dist"):
        message = "this link leads out of the manual, and it is in git, so it may be anyone's"
        raise UsageError.of(message, "remove it, or name the output folder with `--out`", "dist")
    return manual.root / "dist"


def target(manual: Manual, out: Path) -> Path:
    """The real folder that a build may replace. A symbolic link to it stays in place."""
    real = Path(os.path.realpath(out))
    problem, help = "", _ELSEWHERE
    if _overlaps_sources(manual, real):
        problem = "overlaps the manual's sources"
    elif os.path.ismount(real):
        problem, help = "is a mount point, which cannot be swapped", "name a folder inside it"
    elif os.path.lexists(real) and not real.is_dir():
        problem = "is not a folder"
    elif _holds_other_files(real) and not os.path.lexists(real / ".git"):
        problem, help = "holds files that adm did not write", f"empty it yourself, or {help}"
    elif any(".git" in folders or ".git" in files for _, folders, files in os.walk(real)):
        problem, help = "holds a git repository", "build elsewhere, and copy the site into it"
    if problem:
        raise UsageError.of(f"the output folder {out} {problem}", help)
    return real


def _overlaps_sources(manual: Manual, out: Path) -> bool:
    """Through a link, what the build read may lie anywhere in the manual."""
    names = filter(None, (*_SOURCES, manual.config.static, manual.config.cases))
    sources = [Path(os.path.realpath(manual.root / name)) for name in names]
    sources += map(Path, manual.sources)
    overlaps = (source.is_relative_to(out) or out.is_relative_to(source) for source in sources)
    return manual.root.is_relative_to(out) or any(overlaps)


def _holds_other_files(out: Path) -> bool:
    return out.is_dir() and any(out.iterdir()) and not (out / MARKER).is_file()


@contextmanager
def publishing(manual: Manual, out: Path) -> Iterator[Path]:
    """Yield a scratch folder. If the block ends well, the `site` folder in it becomes `out`."""
    try:
        out = target(manual, out)
        out.parent.mkdir(parents=True, exist_ok=True)
        prefix = f".{out.name}.adm-"
        with locked(out.with_name(f"{prefix}lock"), "another build"):
            _tidy(out, prefix)
            try:
                # Beside the output, since a rename cannot cross file systems.
                # Not mkdtemp: on Windows the site would inherit its owner-only permissions.
                staging = out.with_name(f"{prefix}stage-{os.urandom(4).hex()}")
                (staging / "site").mkdir(parents=True)
                (staging / "site" / MARKER).write_bytes(MARKER_TEXT)
                yield staging
                _swap(staging, target(manual, out))  # Someone may have filled it meanwhile.
            finally:
                _tidy(out, prefix)
    except OSError as error:
        help = {
            errno.ENOSPC: "free some space",
            errno.EBUSY: "if it is a mount point, name a folder inside it",
            errno.EXDEV: "if it is a mount point, name a folder inside it",
            errno.ENAMETOOLONG: f"shorten the name behind {Path(error.filename or '').name}",
        }.get(error.errno or 0, "check that you may write beside it, and that nothing has it open")
        message = f"cannot publish to {out}: {error.strerror or error}"
        raise UsageError.of(message, f"{help}; the previous site is untouched") from None


def _tidy(out: Path, prefix: str) -> None:
    """Remove staging folders. If a swap stopped half way, first put the old site back."""
    for staging in sorted(out.parent.iterdir()):
        # A build makes no links here, so one may lead to anything.
        if staging.name.startswith(f"{prefix}stage-") and not staging.is_symlink():
            old = staging / "old"
            was_swapping = old.is_dir() and not old.is_symlink() and (staging / "site").is_dir()
            if was_swapping and not out.exists():
                old.rename(out)
            shutil.rmtree(staging, ignore_errors=True)


def _swap(staging: Path, out: Path) -> None:
    if out.exists():
        shutil.copymode(out, staging / "site")
        if _exchange(staging / "site", out):
            return
        out.rename(staging / "old")
    (staging / "site").rename(out)


def _exchange(one: Path, other: Path) -> bool:
    """Swap two folders in one step, where the system can. Python has no call for this."""
    if sys.platform not in ("linux", "darwin"):
        return False
    import ctypes

    libc, paths = ctypes.CDLL(None), (os.fsencode(one), os.fsencode(other))
    here, swap = -100, 2  # AT_FDCWD, and both RENAME_EXCHANGE and RENAME_SWAP.
    if hasattr(libc, "renameat2"):
        return bool(libc.renameat2(here, paths[0], here, paths[1], swap) == 0)
    return hasattr(libc, "renamex_np") and libc.renamex_np(*paths, swap) == 0
