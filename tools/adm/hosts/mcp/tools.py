"""The tools. Their names, signatures and docstrings are what an agent sees."""

import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple, TypeVar

from mcp.server.mcpserver.exceptions import ToolError
from pydantic import AfterValidator, Field

from adm.diagnose.assessment import assess
from adm.diagnose.match import Candidate, match
from adm.diagnose.report import report
from adm.diagnose.show import show
from adm.diagnose.worksheet import blank_record, worksheet
from adm.history.citations import Citations
from adm.hosts.mcp.replies import (
    MAX_ITEMS,
    MAX_REPLY,
    MAX_TEXT,
    CheckReply,
    MatchReply,
    Reply,
    SearchReply,
    ShowReply,
    WorksheetReply,
)
from adm.hosts.mcp.surrogates import refuse_marked
from adm.live import LiveManual
from adm.model.corpus import Corpus
from adm.model.fault import FaultError
from adm.model.hashes import revision_of
from adm.search.searcher import Searcher

MAX_WORKSHEET = 50_000  # Characters.
MAX_CANDIDATES = 8
MAX_CASES = 10  # Of one candidate.
MAX_DISCRIMINATORS = 6  # Of one candidate.
MAX_ERRORS = 5  # Of a manual that cannot be served.

AnyReply = TypeVar("AnyReply", bound=Reply)
_WHOLE = AfterValidator(refuse_marked)
Word = Annotated[str, Field(max_length=300), _WHOLE]


class _LastGood(NamedTuple):
    corpus: Corpus
    warning: str = ""  # Set while the manual's files have an error.


@dataclass(frozen=True)
class _Loaded:
    """One good corpus, and what is worked out once for it."""

    corpus: Corpus
    revision: str
    searcher: Searcher
    citations: Citations
    warning: str = ""  # For the notice of each reply.

    def reply(
        self, shape: type[AnyReply], cited: list[str], notice: str = "", /, **fields: Any
    ) -> AnyReply:
        for name, limit in shape.LIMITS.items():
            length = len(fields[name])
            if length > limit:
                fields[name] = fields[name][:limit]
                notice += f" `{name}` is cut to {limit} of {length}; ask for a smaller part."
        common = {
            "revision": self.revision,
            "citations": [self.citations.cite(address) for address in cited[:MAX_ITEMS]],
            "notice": f"{notice} {self.warning}".strip(),
        }
        reply = shape.model_validate(common | fields)
        if len(reply.model_dump_json()) > MAX_REPLY:
            raise ToolError("the reply would be too long; ask for less at a time")
        return reply


class Tools:
    """The SDK runs each call on a thread of its own."""

    def __init__(self, source: Path | Corpus, keyword: bool, model: str | None) -> None:
        """`source` is a manual's folder, or the corpus of a catalog."""
        self._source = (
            LiveManual(source, reads_guides=False) if isinstance(source, Path) else source
        )
        self._keyword = keyword
        self._model = model
        self._loaded: _Loaded | None = None
        self._loading = threading.Lock()
        # A search may have to fetch the model, and only other searches wait for that.
        self._searching = threading.Lock()

    def search(
        self,
        words: Annotated[str, Field(max_length=MAX_TEXT), _WHOLE],
        kind: Literal["symptom", "diagnosis", "intervention"] | None = None,
        limit: Annotated[int, Field(ge=1, le=MAX_ITEMS)] = 5,
    ) -> SearchReply:
        """Rank entries and cases for a complaint or an error. A score is not a probability."""
        with self._open() as loaded, self._searching:
            found = loaded.searcher.search(words, kind=kind, limit=limit)
            return loaded.reply(SearchReply, [hit.address for hit in found.results], **vars(found))

    def show(self, address: Word) -> ShowReply:
        """Read an entry (`S001`), a part (`S001#observations`) or a case (`cases/NAME`)."""
        with self._open() as loaded:
            part = show(loaded.corpus, address)
            return loaded.reply(
                ShowReply,
                [] if part.case else [part.address],
                address=part.address,
                markdown=part.markdown,
                referrers=part.referrers,
            )

    def match(
        self, symptoms: Annotated[list[Word], Field(min_length=1, max_length=MAX_ITEMS)]
    ) -> MatchReply:
        """List the diagnoses that name these symptom IDs, each with its cases and first check.

        They are candidates, in the order in which to check them. Only evidence for its criteria
        supports a diagnosis.
        """
        with self._open() as loaded:
            found = match(loaded.corpus, symptoms)
            shown = [_shortened(each) for each in found.diagnoses[:MAX_CANDIDATES]]
            notice = _what_is_left_out(found.diagnoses)
            fields = vars(found) | {"diagnoses": shown}
            return loaded.reply(MatchReply, [each.id for each in shown], notice, **fields)

    def worksheet(
        self,
        diagnoses: Annotated[tuple[Word, ...], Field(max_length=MAX_ITEMS)] = (),
        symptoms: Annotated[tuple[Word, ...], Field(max_length=MAX_ITEMS)] = (),
        subject: Word = "",
    ) -> WorksheetReply:
        """Get a blank assessment, as TOML to fill in and check.

        Each symptom ID that you saw brings its lookalikes and its candidate diagnoses.
        """
        with self._open() as loaded:
            record = blank_record(loaded.corpus, symptoms + diagnoses, loaded.revision, subject)
            text = worksheet(loaded.corpus, record)
            if len(text) > MAX_WORKSHEET:  # Cut short, it would silently lack findings.
                raise ToolError(
                    "the worksheet is too long; ask for fewer diagnoses, "
                    "and add the symptoms that you saw to its `symptoms` yourself"
                )
            ids = record["symptoms"] + record["diagnoses"]
            return loaded.reply(WorksheetReply, ids, toml=text)

    def check_assessment(
        self, assessment: Annotated[str, Field(max_length=200_000), _WHOLE]
    ) -> CheckReply:
        """Check the text of an assessment, in TOML or JSON, and get its outcomes and its report."""
        with self._open() as loaded:
            checked = assess(loaded.corpus, assessment)
            text = report(loaded.corpus, checked, loaded.revision)
            ids = [conclusion.id for conclusion in checked.diagnoses]
            return loaded.reply(CheckReply, ids, report=text, **checked.as_json())

    @contextmanager
    def _open(self) -> Iterator[_Loaded]:
        with self._loading:
            corpus, warning = self._last_good()
            if self._loaded is None or self._loaded.corpus is not corpus:
                searcher = Searcher(corpus, keyword=self._keyword, model=self._model, notify=_log)
                self._loaded = _Loaded(
                    corpus, revision_of(corpus.entries), searcher, Citations(corpus)
                )
            loaded = replace(self._loaded, warning=warning)
        try:
            yield loaded
        except FaultError as error:
            raise ToolError(str(error)) from None

    def _last_good(self) -> _LastGood:
        if isinstance(self._source, Corpus):
            return _LastGood(self._source)
        self._source.refresh()
        good, errors = self._source.last_good, self._source.errors
        if good is None:
            lines = "\n".join(error.one_line for error in errors[:MAX_ERRORS])
            raise ToolError(f"the manual has errors: {lines}")
        if not errors:
            return _LastGood(good.corpus)
        warning = f"This is the last good corpus. The manual has an error: {errors[0].one_line}"
        return _LastGood(good.corpus, warning)


def _shortened(candidate: Candidate) -> Candidate:
    return replace(
        candidate,
        discriminators=candidate.discriminators[:MAX_DISCRIMINATORS],
        cases=candidate.cases[:MAX_CASES],
    )


def _what_is_left_out(candidates: Sequence[Candidate]) -> str:
    first, rest = candidates[:MAX_CANDIDATES], candidates[MAX_CANDIDATES:]
    notice = ""
    if rest:
        ids = ", ".join(each.id for each in rest[:MAX_ITEMS])
        notice += f"{len(rest)} more candidates are left out: {ids}. "
    for each in first:
        if len(each.cases) > MAX_CASES:
            notice += f"{each.id} has {len(each.cases)} cases. "
    if any(_shortened(each) != each for each in first):
        notice += "`show` has more of each one's differential and cases."
    return notice


def _log(notice: str) -> None:
    print(notice, file=sys.stderr)
