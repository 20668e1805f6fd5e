"""Our own manual, which the package ships, and which stands in wherever a catalog is wanted.

It ships as its sources, so no generated copy can fall behind them.
"""

import json
from pathlib import Path

from adm.catalogs import checked_corpus
from adm.checking import Reader, examine
from adm.loader import files
from adm.loader.catalog import is_builtin, read_catalog
from adm.model.corpus import Corpus
from adm.model.manual import Manual
from adm.resources import resource
from adm.views.catalog import Catalog


def load_catalog(file: str | Path) -> Corpus:
    """The corpus in a catalog.json, ours or the public builder's. Raises InputError.

    "builtin" is adm's own manual, unless a file has that name.
    """
    if is_builtin(file):
        return _manual().corpus
    return checked_corpus(str(file), read_catalog(Path(file)))


def catalog_content(file: str | Path) -> bytes:
    if is_builtin(file):
        return builtin_catalog().encode() + b"\n"
    return files.read(file, str(file), files.MAX_CATALOG_BYTES)


def builtin_catalog() -> str:
    """As ASCII, which no shell's redirection can spoil."""
    catalog = json.loads(b"".join(Catalog.of(_manual()).full()))
    return json.dumps(catalog, separators=(",", ":"))


def _manual() -> Manual:
    """Without the guides, which only a checkout has."""
    return examine(Reader(files.Folder(resource("")), reads_guides=False)).valid()
