"""What the tools return, and how long that may be.

These classes have no docstrings, since pydantic would put them into the tools' schemas.
"""

from typing import ClassVar

from pydantic import BaseModel, Field

from adm.diagnose.match import Candidate, Retired
from adm.model.assessment import Conclusion, Seen, Step
from adm.search.searcher import CaseHit, Hit

MAX_TEXT = 20_000  # Characters in one field.
MAX_ITEMS = 25  # Members of one list.
MAX_REPLY = 60_000  # Characters in all, as JSON.


class Reply(BaseModel):
    # The fields that are cut if they are too long, each with its greatest length.
    LIMITS: ClassVar[dict[str, int]] = {}

    revision: str = Field(description="The revision of the corpus that gave this reply.")
    citations: list[str] = Field(description="ADDRESS@HASH of each part in this reply.")
    notice: str = Field("", description="Set if the reply was cut, or the manual is broken now.")


class SearchReply(Reply):
    LIMITS: ClassVar = {"results": MAX_ITEMS, "cases": MAX_ITEMS, "like_error": MAX_TEXT}

    method: str
    weak: bool = Field(description="Even the best match is poor: perhaps no entry fits.")
    results: list[Hit]
    cases: list[CaseHit] = Field(description="`show` takes `cases/` and the name.")
    like_error: str = Field(description="The first case's error, if it is like yours. Compare.")


class ShowReply(Reply):
    LIMITS: ClassVar = {"markdown": MAX_TEXT, "referrers": MAX_ITEMS}

    address: str
    markdown: str
    referrers: list[str]


class MatchReply(Reply):
    LIMITS: ClassVar = {"unexplained": MAX_ITEMS, "rivals": MAX_ITEMS, "retired": MAX_ITEMS}

    diagnoses: list[Candidate]
    unexplained: list[str]
    rivals: list[str] = Field(description="Diagnoses that only a differential points to.")
    retired: list[Retired] = Field(description="Each with the reason, and what follows it.")


class WorksheetReply(Reply):
    toml: str


class FaultRecord(BaseModel):
    code: str
    severity: str
    line: int | None
    message: str
    help: str


class CheckReply(Reply):
    LIMITS: ClassVar = {
        "report": MAX_TEXT,
        "faults": MAX_ITEMS,
        "diagnoses": MAX_ITEMS,
        "symptoms": MAX_ITEMS,
        "unexplained": MAX_ITEMS,
    }

    ok: bool
    faults: list[FaultRecord]
    diagnoses: list[Conclusion]
    symptoms: list[Seen]
    unexplained: list[str] = Field(description="Neither benign nor named by a supported diagnosis.")
    next: Step | None = Field(description="The one step to take now.")
    report: str = Field(description="The write-up, in Markdown.")
