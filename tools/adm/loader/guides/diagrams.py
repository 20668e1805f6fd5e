"""Draw Mermaid with mmdr, the extra `diagrams`. Its SVG is not trusted."""

import re
from functools import lru_cache
from importlib.util import find_spec

from lxml import etree

from adm.loader.guides.renderer import DiagramError, Renderer
from adm.model.phrases import how_to_install

_SVG = "{http://www.w3.org/2000/svg}"
_NAMES = """svg g defs symbol marker path line polyline polygon rect circle ellipse text tspan title
desc style a switch use clipPath filter feDropShadow linearGradient radialGradient stop"""
_ELEMENTS = {_SVG + name for name in _NAMES.split()}
_TAKES_LINKS = re.compile(
    r"\s*+(?>---\n.*?\n---)?(?>\s+|%%\{.*?\}%%|%%[^\n]*)*+"  # Front matter, settings and comments.
    r"(?:flowchart|graph|(?:class|state|er)Diagram)",
    re.DOTALL,
)
_LABEL = r'"[^"]*+"|\[[^]["\n]*+\]|\([^()"\n]*+\)|\{[^{}"\n]*+\}|\|[^|"\n]*+\|'
_LINK = r'(?:^|(?<=;))[ \t]*+click [\w-]+ +(?:href|call|"|\w+[ \t]*$).*'
_CLICK = re.compile(f"(?P<kept>%%.*|{_LABEL})|{_LINK}", re.MULTILINE)
_DARK = re.compile(r"""theme["']?\s*:\s*["']?[\w-]*dark""")
_FETCHES = re.compile(r"""@import|\\|image-set|url\((?!\s*["']?#)""", re.IGNORECASE)
_RENDERER = Renderer()


def draw(source: str) -> bytes:
    if not find_spec("mmdr"):
        raise DiagramError("the extra `diagrams` is not installed", how_to_install("diagrams"))
    return _drawn(_without_links(source))


def _without_links(source: str) -> str:
    """A picture has none, and mmdr puts the label of a node that has one in the wrong place.

    In other kinds of diagram, and inside a label, `click` is a word like any other.
    """
    if not _TAKES_LINKS.match(source):
        return source
    return _CLICK.sub(lambda found: found["kept"] or "", source)


@lru_cache(maxsize=128)
def _drawn(source: str) -> bytes:
    svg = _RENDERER.svg(source)
    try:
        return harmless(svg, "#1e2129" if _DARK.search(source) else "#fff")
    except (etree.XMLSyntaxError, ValueError):
        raise DiagramError(
            "the renderer's SVG is broken", "simplify the diagram's labels"
        ) from None


def harmless(svg: bytes, background: str = "#fff") -> bytes:
    """Shapes and text only: nothing that runs or fetches, even if the file is opened alone."""
    parser = etree.XMLParser(
        resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True
    )
    root = etree.fromstring(svg, parser)
    if root.tag != f"{_SVG}svg":
        raise ValueError(root.tag)
    for element in list(root.iter()):
        is_fetching = element.tag == f"{_SVG}style" and _FETCHES.search("".join(element.itertext()))
        if element.tag not in _ELEMENTS or is_fetching:
            if (parent := element.getparent()) is not None:
                parent.remove(element)
            continue
        for name, value in element.items():
            local = name.rpartition("}")[2].lower()
            leaves = local in ("href", "base") and not value.startswith("#")
            if local.startswith("on") or leaves or _FETCHES.search(value):
                del element.attrib[name]
    if box := root.get("viewBox", "").split():  # A picture needs a size of its own.
        _, _, width, height = box
        root.attrib.update({"width": width, "height": height, "style": f"background:{background}"})
    return etree.tostring(root)
