"""The sitemap: one file, or an index of several if there are too many pages for one."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from adm.model import urls
from adm.model.manual import Manual
from adm.views.templates import render

SITEMAP_LENGTH = 50_000  # The most that search engines take.


class _Listed(NamedTuple):
    url: str  # From the site's root.
    updated: str = ""


def sitemaps(manual: Manual, pages: Iterable[str]) -> dict[str, Callable[[], bytes]]:
    """`pages` are the paths of those that belong to no entry."""
    text = partial(_text, manual.config.site_url)
    listed = [_Listed("" if path == urls.HOME else urls.encoded(path)) for path in pages]
    live = (entry for entry in manual.corpus.entries if not entry.retired)
    listed += [_Listed(urls.url_of(entry), entry.attributes.get("updated", "")) for entry in live]
    if len(listed) <= SITEMAP_LENGTH:
        return {urls.SITEMAP: partial(text, "html/sitemap.xml", listed=listed)}
    parts: dict[str, Callable[[], bytes]] = {}
    for number, start in enumerate(range(0, len(listed), SITEMAP_LENGTH), start=1):
        some = listed[start : start + SITEMAP_LENGTH]
        parts[urls.sitemap_part(number)] = partial(text, "html/sitemap.xml", listed=some)
    return parts | {urls.SITEMAP: partial(text, "html/sitemaps.xml", parts=list(parts))}


def _text(root: str, template: str, **values: object) -> bytes:
    return render(template, root=root, **values).encode()
