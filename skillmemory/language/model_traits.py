"""Read what a sentence-transformers model says of itself, and refuse one that cannot be run."""

import json
from dataclasses import dataclass
from typing import Any

from skillmemory.language.model_sources import MODEL, Fetch, UnsupportedModel

DIMENSIONS = 384
MAX_TOKENS = 128

_STAGES = ["Transformer", "Pooling"]
_POOLINGS = {"mean": "mean", "mean_tokens": "mean", "cls": "first", "cls_token": "first"}


@dataclass(frozen=True)
class Traits:
    """`name` is stored with each vector. `pooling` takes the tokens' "mean" or the "first"."""

    name: str = MODEL
    pooling: str = "mean"
    max_tokens: int = MAX_TOKENS
    lowers_case: bool = False


def read_traits(name: str, fetch: Fetch) -> Traits:
    config = _read(fetch, "config.json")
    _check_architecture(config)
    sentences = _read(fetch, "sentence_bert_config.json")
    limits = (MAX_TOKENS, config["max_position_embeddings"], sentences.get("max_seq_length"))
    lowers_case = bool(sentences.get("do_lower_case"))
    return Traits(name, _pooling(fetch), min(filter(None, limits)), lowers_case)


def _check_architecture(config: dict[str, Any]) -> None:
    if (kind := config.get("model_type", "unknown")) != "bert":
        raise UnsupportedModel(f"its architecture is {kind}, and only bert is supported")
    for option, supported in (("hidden_act", "gelu"), ("position_embedding_type", "absolute")):
        if (value := config.get(option, supported)) != supported:
            raise UnsupportedModel(f"its {option} is {value}, and only {supported} is supported")
    if (width := config["hidden_size"]) > DIMENSIONS:
        raise UnsupportedModel(f"its vectors have {width} dimensions, and at most {DIMENSIONS} fit")


def _pooling(fetch: Fetch) -> str:
    modules = _read(fetch, "modules.json")
    stages = [module["type"].rpartition(".")[2] for module in modules]
    if stages not in (_STAGES, [*_STAGES, "Normalize"]):
        supported = "only Transformer, Pooling and Normalize are supported"
        raise UnsupportedModel(f"its modules are {', '.join(stages)}, and {supported}")
    config = _read(fetch, f"{modules[1]['path']}/config.json")
    flags = (key for key, is_on in config.items() if key.startswith("pooling_mode_") and is_on)
    mode = config.get("pooling_mode") or "+".join(f.removeprefix("pooling_mode_") for f in flags)
    if mode not in _POOLINGS:
        raise UnsupportedModel(f"its pooling is {mode}, and only mean and cls are supported")
    return _POOLINGS[mode]


def _read(fetch: Fetch, file: str) -> Any:
    try:
        return json.loads(fetch(file).read_bytes())
    except FileNotFoundError:
        raise UnsupportedModel(f"it has no {file}, as sentence-transformers models do") from None
    except ValueError:
        raise UnsupportedModel(f"its {file} is not valid JSON") from None
