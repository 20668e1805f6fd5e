"""A sentence-embedding model, run by ONNX Runtime. Needs the extra."""

import hashlib
import json
import os
import re
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from adm.workers import cores

Vectors = NDArray[np.float32]

# What sentence-transformers gives MiniLM. Its tokenizer.json alone would cut and pad to 128.
TRUNCATION = {"max_length": 256, "direction": "Right", "strategy": "LongestFirst", "stride": 0}
# Part of each cache key. Change it with anything here that changes a vector.
RECIPE = b"mean of 256 tokens"


class Encoder:
    def __init__(self, weights: Path, tokenizer: Path) -> None:
        # ONNX Runtime reports to Microsoft unless this is set before it is imported.
        os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
        import onnxruntime

        onnxruntime.set_default_logger_severity(4)  # Fatal only: errors are raised as well.
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # A core for each text is quicker than all for one.
        self._session = onnxruntime.InferenceSession(
            str(weights), options, providers=["CPUExecutionProvider"]
        )
        self._inputs = [given.name for given in self._session.get_inputs()]
        settings = json.loads(tokenizer.read_bytes()) | {"padding": None, "truncation": TRUNCATION}
        self._tokenizer = Tokenizer.from_str(json.dumps(settings)).compile()
        # A large model keeps its numbers beside the graph, in model.onnx_data.
        self.fingerprint = _fingerprint(tokenizer, *sorted(weights.parent.glob(f"{weights.name}*")))
        # This also makes a model of the wrong sort fail now, rather than in a search.
        self.width = len(self.encode("a"))

    def encode(self, text: str) -> Vectors:
        """One text at a time: in a quantised model, the texts of a batch affect each other."""
        ids = np.array([self._tokenizer.encode(text).ids], dtype=np.int64)
        inputs = {
            "input_ids": ids,
            "attention_mask": np.ones_like(ids),
            "token_type_ids": np.zeros_like(ids),
        }
        tokens = self._session.run(None, {name: inputs[name] for name in self._inputs})[0]
        if tokens.ndim != 3:
            raise ValueError("its first output is not a vector for each token")
        return unit(tokens[0].mean(axis=0, dtype=np.float32))

    def encode_all(self, texts: Sequence[str]) -> dict[str, Vectors]:
        with ThreadPoolExecutor(cores()) as pool:
            return dict(zip(texts, pool.map(self.encode, texts), strict=True))

    def vocabulary(self) -> list[str]:
        """The model's whole words in its own order, which has the commonest first."""
        ids = self._tokenizer.get_vocab()
        tokens = (token.removeprefix("\u2581") for token in sorted(ids, key=ids.__getitem__))
        return list(dict.fromkeys(token for token in tokens if re.fullmatch("[a-z]+", token)))


def unit(vector: Vectors) -> Vectors:
    return vector / np.float32(np.linalg.norm(vector) or 1)


def _fingerprint(*paths: Path) -> bytes:
    digest = hashlib.sha256(RECIPE)
    for path in paths:
        with path.open("rb") as file:
            digest.update(hashlib.file_digest(file, "sha256").digest())
    return digest.digest()
