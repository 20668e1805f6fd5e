"""What the workflow of a new manual gives pip to install adm."""

import re

from adm.model.fault import UsageError


def checked_source(source: str | None) -> str:
    source = source or _own_source()
    if not re.fullmatch(r"[\w@:/.+=#~%-]*", source, re.ASCII):
        raise UsageError.of("that is not a URL that pip can install", "write `git+https://…@TAG`")
    return source


def _own_source() -> str:
    """The git URL that this copy of adm was installed from, if others can reach it too."""
    import json
    from importlib.metadata import PackageNotFoundError, distribution

    try:
        origin = json.loads(distribution("adm").read_text("direct_url.json") or "{}")
    except PackageNotFoundError:
        return ""
    if "vcs_info" in origin and re.match(r"https://[^@]*$", origin["url"]):
        return f"git+{origin['url']}@{origin['vcs_info']['commit_id']}"
    return ""
