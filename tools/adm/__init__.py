"""Check and publish an Agent Diagnostic Manual.

The names in `__all__` are the public API. Everything else in the package may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from adm.builtin import load_catalog as load_catalog
    from adm.checking import check as check
    from adm.checking import load as load
    from adm.diagnose.assessment import assess as assess
    from adm.diagnose.match import match as match
    from adm.diagnose.show import show as show
    from adm.history.citations import cite as cite
    from adm.history.diff import diff as diff
    from adm.model.corpus import Corpus as Corpus
    from adm.model.entry import Entry as Entry
    from adm.model.entry import Relationship as Relationship
    from adm.model.fault import Fault as Fault
    from adm.model.fault import InputError as InputError
    from adm.model.fault import UsageError as UsageError
    from adm.model.manual import Manual as Manual
    from adm.model.tree import Node as Node
    from adm.search.searcher import search as search
    from adm.site.build import build as build

__version__ = "0.1.0"

# Each name is imported on first use, so that a check does not pay for the site's libraries.
_HOMES = {
    "Corpus": "model.corpus",
    "Entry": "model.entry",
    "Fault": "model.fault",
    "InputError": "model.fault",
    "Manual": "model.manual",
    "Node": "model.tree",
    "Relationship": "model.entry",
    "UsageError": "model.fault",
    "assess": "diagnose.assessment",
    "build": "site.build",
    "check": "checking",
    "cite": "history.citations",
    "diff": "history.diff",
    "load": "checking",
    "load_catalog": "builtin",
    "match": "diagnose.match",
    "search": "search.searcher",
    "show": "diagnose.show",
}
__all__ = list(_HOMES)

if not TYPE_CHECKING:
    # The first import of a subpackage binds its name here, and `search` must stay the function.
    import_module("adm.search")
    del globals()["search"]

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'adm' has no attribute {name!r}")
        return getattr(import_module(f"adm.{_HOMES[name]}"), name)
