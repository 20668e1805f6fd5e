"""The command line: read the arguments, call the library, print, and pick the exit status."""

import atexit
import errno
import gc
import os
import shlex
import sys
from collections.abc import Sequence

from adm.cli import terminal
from adm.cli.arguments import parser
from adm.cli.formats import FORMATS, print_refusal
from adm.model.fault import InputError, UsageError
from adm.model.phrases import how_to_install

_EXTRAS = {"mcp": "mcp", "pydantic": "mcp", "pygls": "lsp", "lsprotocol": "lsp"}


def main(argv: Sequence[str] | None = None) -> int:
    terminal.prepare()
    # A manual is many small objects in no cycle, which the default rate scans over and over.
    gc.set_threshold(500_000)
    atexit.register(gc.freeze)  # Nor need they be scanned on the way out.
    try:
        status = _run(sys.argv[1:] if argv is None else argv)
        sys.stdout.flush()
    except KeyboardInterrupt:
        terminal.note("interrupted")
        return 130
    except (OSError, MemoryError, ImportError) as error:
        if _is_closed_pipe(error):
            # The reader has all it wants. Python would flush again at exit, and complain.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return 141
        terminal.note(f"error: {str(error) or 'out of memory'}")
        return 2
    return status


def _is_closed_pipe(error: Exception) -> bool:
    """Windows reports one as an invalid argument, with no file's name."""
    is_invalid = isinstance(error, OSError) and error.errno == errno.EINVAL and not error.filename
    return isinstance(error, BrokenPipeError) or is_invalid


def _run(words: Sequence[str]) -> int:
    try:
        options = parser(*words[:1]).parse_args(words)
    except SystemExit as stop:
        return int(stop.code or 0)
    options.typed = shlex.join(["adm", *words])
    try:
        return int(options.run(options))
    except InputError as error:
        print_refusal(error.faults, options.format, options.root)
        return 1
    except UsageError as error:
        print_refusal(error.faults, "text", options.root)
        if options.format != "text" and options.format in FORMATS:
            print_refusal(error.faults, options.format, options.root)
        return 2
    except ModuleNotFoundError as error:
        print_refusal(_not_installed((error.name or "").partition(".")[0]).faults)
        return 2


def _not_installed(package: str) -> UsageError:
    if extra := _EXTRAS.get(package):
        return UsageError.of(f"this command needs the extra `{extra}`", how_to_install(extra))
    help = "in a clone of adm, run `make` and use `.venv/bin/python`, or `python -m pip install .`"
    return UsageError.of(f"adm needs the package {package}, which is not installed", help)
