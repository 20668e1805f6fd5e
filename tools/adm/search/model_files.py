"""Where the embedding model comes from: a folder that the user names, or Hugging Face."""

import logging
import os
import threading
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from adm.model.fault import UsageError
from adm.model.phrases import how_to_install

if TYPE_CHECKING:
    from adm.search.encoder import Encoder
    from adm.search.semantic import Embedder

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
WEIGHTS, TOKENIZER = "onnx/model_quantized.onnx", "tokenizer.json"
WEIGHTS_IN_A_FOLDER = ("onnx/model.onnx", "model.onnx", WEIGHTS)  # The first that exists counts.
EXTRA = ("huggingface_hub", "numpy", "onnxruntime", "platformdirs", "tokenizers")
INSTALL = how_to_install("semantic")
PATIENCE = 5  # Seconds for the hub to answer at all.

Notify = Callable[[str], None]

# Threads that want the model at once wait for one download, and one load.
_lock = threading.Lock()


def has_extra() -> bool:
    return all(find_spec(module) for module in EXTRA)


def named_folder(given: str | Path | None = None) -> Path | None:
    folder = given or os.environ.get("ADM_MODEL")
    return Path(os.path.expanduser(folder)) if folder else None


def named_model(
    folder: Path, notify: Notify, otherwise: str = "search with --keyword"
) -> "Embedder":
    """The user asked for this model, so keywords are no substitute."""
    if not has_extra():
        raise UsageError.of(
            "a model was named, but the extra `semantic` is not installed",
            f"{INSTALL}, or {otherwise}",
        )
    try:
        candidates = (folder / name for name in WEIGHTS_IN_A_FOLDER)
        weights = next(filter(Path.is_file, candidates), folder / "model.onnx")
        for path in (weights, folder / TOKENIZER):
            if not path.is_file():
                raise FileNotFoundError(f"there is no {path.name}")
        return _load(weights, folder / TOKENIZER, notify)
    except Exception as error:  # ONNX Runtime and tokenizers have no narrower base class.
        raise UsageError.of(
            f"cannot use the model in '{folder}': {_reason(error)}",
            f"name a folder with the {TOKENIZER} and model.onnx (or onnx/model.onnx) of a "
            f"sentence-embedding model, or {otherwise}",
        ) from error


class NoModelError(Exception):
    """The default model cannot be had. Its argument says why."""


def default_model(notify: Notify) -> "Embedder":
    """The default model, downloaded if need be. Needs the extra, and raises NoModelError."""
    try:
        with _lock:
            weights, tokenizer = _cached() or _download(notify)
    except Exception as error:  # The hub's client passes on whatever its HTTP library raises.
        raise NoModelError(f"cannot download {REPOSITORY} ({_reason(error)})") from error
    try:
        return _load(weights, tokenizer, notify)
    except Exception as error:
        message = f"cannot load the model in '{tokenizer.parent}' ({_reason(error)})"
        raise NoModelError(message) from error


def _load(weights: Path, tokenizer: Path, notify: Notify) -> "Embedder":
    from adm.search.semantic import Embedder

    written = weights.stat().st_mtime_ns, tokenizer.stat().st_mtime_ns
    with _lock:
        return Embedder(_encoder(weights.absolute(), tokenizer.absolute(), written), notify)


@lru_cache(maxsize=2)
def _encoder(weights: Path, tokenizer: Path, written: tuple[int, int]) -> "Encoder":
    """One for the whole process, until its files are written again. Any thread may use it."""
    from adm.search.encoder import Encoder

    return Encoder(weights, tokenizer)


def _cached() -> list[Path]:
    """Both files or neither. The cache's layout is documented, and its client is slow to import."""
    from huggingface_hub.constants import HF_HUB_CACHE

    snapshot = Path(HF_HUB_CACHE, f"models--{REPOSITORY.replace('/', '--')}", "snapshots", REVISION)
    paths = [snapshot / WEIGHTS, snapshot / TOKENIZER]
    return paths if all(path.is_file() for path in paths) else []


def _download(notify: Notify) -> list[Path]:
    """The model is public, and a stale token would only get it refused."""
    from huggingface_hub import get_hf_file_metadata, hf_hub_download, hf_hub_url

    with _quiet_hub():
        # A download retries at length when there is no network. This asks only once.
        url = hf_hub_url(REPOSITORY, TOKENIZER, revision=REVISION)
        get_hf_file_metadata(url, token=False, timeout=PATIENCE)
        notify(f"downloading {REPOSITORY} (24 MB) from Hugging Face, once")
        return [
            Path(hf_hub_download(REPOSITORY, name, revision=REVISION, token=False))
            for name in (WEIGHTS, TOKENIZER)
        ]


@contextmanager
def _quiet_hub() -> Iterator[None]:
    """Keep the client off stderr, and leave its settings as they were for the host program."""
    from huggingface_hub.utils.tqdm import (
        are_progress_bars_disabled,
        disable_progress_bars,
        enable_progress_bars,
    )

    logger = logging.getLogger("huggingface_hub")
    level, had_bars = logger.level, not are_progress_bars_disabled()
    with warnings.catch_warnings(action="ignore"):
        logger.setLevel(logging.CRITICAL)
        disable_progress_bars()
        try:
            yield
        finally:
            logger.setLevel(level)
            if had_bars:
                enable_progress_bars()


def _reason(error: Exception) -> str:
    return str(error).strip().partition("\n")[0].rstrip(".") or type(error).__name__
