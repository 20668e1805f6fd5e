"""A case, and the origin of a case or an entry, as the catalog and `show` give them."""

from typing import Any

from adm.model import urls
from adm.model.assessment import Case
from adm.model.entry import Origin


def case_json(case: Case) -> dict[str, Any]:
    """Its record in index.json."""
    return {
        "name": case.name,
        "title": case.title,
        "date": case.date or None,
        "source": case.source or None,
        "errors": case.errors,
        "url": urls.url_of(case),
        "markdown_url": urls.url_of(case, suffix=".md"),
        "symptoms": case.seen,
        "supported": [each for each, way in case.causes.items() if way == "supported"],
        "reported": [each for each, way in case.causes.items() if way == "reported"],
        "trials": [
            {"intervention": trial.intervention, "result": trial.result, "basis": trial.basis}
            for trial in case.trials
        ],
        **origin_json(case.inherited_from),
    }


def origin_json(origin: Origin | None) -> dict[str, Any]:
    """The keys that say where an entry or a case was written."""
    if origin is None:
        return {"inherited": False}
    site = {"site_name": origin.name, "site_url": origin.url or None}
    return {"inherited": True, "inherited_from": site}


def whole_case_json(case: Case) -> dict[str, Any]:
    """Its record in catalog.json, from which the case can be read again."""
    return case_json(case) | {"assessment": case.record}
