"""Run mmdr in a process of its own, since a diagram can make it hang or crash."""

import atexit
import json
import subprocess
import sys
import threading
from contextlib import suppress

SECONDS = 10  # For one diagram.
# Each line that it reads or writes is JSON.
_PROGRAM = """
import json, sys
for line in sys.stdin:
    try:
        import mmdr
        answer = {"svg": mmdr.render(json.loads(line)).svg()}
    except ValueError as error:
        answer = {"cause": str(error), "help": "correct the diagram, or split it if it is large"}
    except Exception as error:
        answer = {"cause": repr(error), "help": "install the extra `diagrams` again"}
    print(json.dumps(answer), flush=True)
"""


class DiagramError(Exception):
    def __init__(self, cause: str, help: str) -> None:
        super().__init__(cause, help)
        self.cause, self.help = cause, help


class Renderer:
    """Starting the process takes as long as a dozen diagrams, so one draws them all."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._lock = threading.Lock()
        atexit.register(self._stop)

    def svg(self, source: str) -> bytes:
        """Raises DiagramError."""
        with self._lock:
            try:
                answer = self._ask(source)
            except BaseException:
                self._stop()  # Or the next diagram could get this one's answer.
                raise
        if "cause" in answer:
            last_line = answer["cause"].strip().rpartition("\n")[2]
            raise DiagramError(last_line[:200], answer["help"])
        return answer["svg"].encode()

    def _ask(self, source: str) -> dict[str, str]:
        process = self._running()
        assert process.stdin and process.stdout
        is_late = threading.Event()

        def give_up() -> None:
            is_late.set()
            process.kill()

        timer = threading.Timer(SECONDS, give_up)
        timer.start()
        try:
            process.stdin.write(json.dumps(source).encode() + b"\n")
            process.stdin.flush()
            return dict(json.loads(process.stdout.readline()))
        except (OSError, ValueError):  # The process is gone.
            if is_late.is_set():
                help = "split it into smaller ones"
                raise DiagramError(f"it took over {SECONDS} seconds", help) from None
            raise DiagramError("the renderer crashed", "simplify the diagram") from None
        finally:
            timer.cancel()
            timer.join()  # A build forks its workers next, which is unsafe beside a thread.

    def _running(self) -> subprocess.Popen[bytes]:
        if self._process is None or self._process.poll() is not None:
            self._stop()
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-c", _PROGRAM],  # With -P, it imports no file of a manual.
                cwd=sys.prefix,  # On Windows it would keep the current folder from being removed.
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
            )
        return self._process

    def _stop(self) -> None:
        if self._process is not None:
            with suppress(OSError), self._process:  # Leaving it closes the pipes, and waits.
                self._process.kill()
            self._process = None
