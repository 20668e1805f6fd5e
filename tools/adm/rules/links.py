"""The rule for the links of guides."""

from collections.abc import Iterator, Sequence
from urllib.parse import unquote

from adm.model.fault import Fault, errors_among
from adm.model.links import DeadLinkError, Links
from adm.model.manual import Manual
from adm.model.phrases import quoted
from adm.model.source import Source


def dead_links(manual: Manual, known: Sequence[Fault]) -> Iterator[Fault]:
    """A link into a file with errors waits until they are mended, since they may be the cause."""
    links, broken = Links(manual), {fault.path for fault in errors_among(known)}
    if manual.config.extends and manual.config.extends in broken:
        return
    for guide in manual.guides.values():
        source = Source(guide.path, guide.text)
        for href, spans in guide.links.items():
            try:
                links.resolve(guide, href)
            except DeadLinkError as dead:
                if guide.target(href).path not in broken:
                    message = f"the link to {quoted(unquote(href))} leads nowhere"
                    for span in spans or [(0, 0)]:
                        yield source.fault(span, "dead-link", message, dead.help)
