"""Turn a text into the token ids that an installed model expects."""

from collections.abc import Callable
from pathlib import Path

SENTENCEPIECE = "sentencepiece.bpe.model"
TOKENIZER_JSON = "tokenizer.json"

Tokenize = Callable[[str], list[int]]

_START, _END, _UNKNOWN = 0, 2, 3


def load_tokenizer(folder: Path, max_tokens: int) -> Tokenize:
    if (folder / TOKENIZER_JSON).exists():
        return _described(folder / TOKENIZER_JSON, max_tokens)
    return _sentencepiece(folder / SENTENCEPIECE, max_tokens)


def _described(file: Path, max_tokens: int) -> Tokenize:
    from tokenizers import Tokenizer, Truncation, set_max_threads

    set_max_threads(1)
    tokenizer = Tokenizer.from_file(str(file))
    tokenizer.padding, tokenizer.truncation = None, Truncation(max_tokens)
    compiled = tokenizer.compile()
    return lambda text: list(compiled.encode(text).ids)


def _sentencepiece(file: Path, max_tokens: int) -> Tokenize:
    from sentencepiece import SentencePieceProcessor

    processor = SentencePieceProcessor(str(file))

    def token_ids(text: str) -> list[int]:
        # The model numbers its pieces one higher than SentencePiece does, and "unknown" apart.
        pieces = processor.encode(text)[: max_tokens - 2]
        return [_START, *(piece + 1 if piece else _UNKNOWN for piece in pieces), _END]

    return token_ids
