"""The preview's HTTP server."""

import json
import mimetypes
import socket
import sys
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from ipaddress import ip_address
from urllib.parse import parse_qs, unquote, urlsplit

from adm.model import urls
from adm.model.fault import Fault, FaultError, UsageError, errors_among
from adm.preview.state import Preview
from adm.views.templates import render

STATE = "__adm/state"
POLL_SECONDS = 25
MAX_FAULTS = 20
# Windows takes types from its registry, where .js is often text/plain.
_TYPES = {"js": "text/javascript", "css": "text/css", "md": "text/plain", "svg": "image/svg+xml"}


class PreviewServer(ThreadingHTTPServer):
    # On Windows this option would let two servers share a port.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, preview: Preview, host: str, port: int) -> None:
        self.preview, self.host = preview, host
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        try:
            super().__init__((host, port), _Handler)
        except (OSError, OverflowError, TypeError, ValueError) as error:
            message = f"cannot listen on port {port} of {host}: {getattr(error, 'strerror', error)}"
            raise UsageError.of(
                message, "choose another with `--port`, where 0 picks a free one, or with `--host`"
            ) from None

    @property
    def url(self) -> str:
        host = {"": "127.0.0.1", "0.0.0.0": "127.0.0.1", "::": "::1"}.get(self.host, self.host)
        if ":" in host:
            host = f"[{host}]"
        return f"http://{host}:{self.server_port}/"

    def answers_to(self, header: str) -> bool:
        """A page elsewhere could point a name of its own at this machine, and read the manual."""
        try:
            name = urlsplit(f"//{header}").hostname or "localhost"
        except ValueError:
            return False
        own_names = ("localhost", self.host.lower(), socket.gethostname().lower())
        return name in own_names or _is_ip_address(name)

    def handle_error(self, request: object, client_address: object) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # A browser that left is no error.
            super().handle_error(request, client_address)  # type: ignore[arg-type]


class _Handler(BaseHTTPRequestHandler):
    server: PreviewServer

    def do_GET(self) -> None:
        if not self.server.answers_to(self.headers.get("Host", "")):
            self._send(HTTPStatus.FORBIDDEN, "text/plain", f"Use {self.server.url}".encode())
            return
        written, _, query = self.path.partition("?")
        path = unquote(written).removeprefix("/")
        if not path or path.endswith("/"):
            path += urls.HOME
        if path == STATE:
            self._send_state(parse_qs(query).get("after", [""])[0])
            return
        try:
            self._send_file(path)
        except FaultError as error:
            print(error, file=sys.stderr)
            self._send(HTTPStatus.INTERNAL_SERVER_ERROR, "text/plain", str(error).encode())

    do_HEAD = do_GET

    def _send_file(self, path: str) -> None:
        preview = self.server.preview
        with preview.changed:
            shown, version, faults = preview.shown, preview.version, preview.faults
        content = shown.file(path) if shown else None
        if content is not None and not path.endswith(".html"):
            self._send(HTTPStatus.OK, _type_of(path), content)
            return
        addition = _page_addition(version, errors_among(faults), has_site=shown is not None)
        if content is None:
            page = shown.not_found() if shown else b""
            self._send(HTTPStatus.NOT_FOUND, "text/html", page + addition)
        else:
            self._send(HTTPStatus.OK, "text/html", content + addition)

    def _send_state(self, after: str) -> None:
        """Answer once the site is no longer the version that the page has."""
        preview = self.server.preview
        with preview.changed:
            preview.changed.wait_for(lambda: str(preview.version) != after, POLL_SECONDS)
        self._send(HTTPStatus.OK, "application/json", json.dumps(preview.version).encode())

    def _send(self, status: HTTPStatus, kind: str, content: bytes) -> None:
        self.send_response(status)
        self.send_header("Content-Type", f"{kind}; charset=utf-8" if "text/" in kind else kind)
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(content)

    def log_message(self, format: str, *args: object) -> None:
        """The terminal is for the manual's faults."""


def _page_addition(version: int, errors: list[Fault], has_site: bool) -> bytes:
    """What follows every page, to show the manual's errors and to reload after a change."""
    markup = render(
        "html/preview.html",
        has_site=has_site,
        errors=errors[:MAX_FAULTS],
        total=len(errors),
        state=f"/{STATE}?after={version}",
        version=version,
    )
    return markup.encode(errors="replace")


def _type_of(path: str) -> str:
    suffix = path.rpartition(".")[2]
    if suffix in _TYPES:
        return _TYPES[suffix]
    guessed, _ = mimetypes.guess_type(path)
    return guessed or "application/octet-stream"


def _is_ip_address(name: str) -> bool:
    try:
        ip_address(name)
    except ValueError:
        return False
    return True
