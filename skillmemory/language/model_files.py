"""Fetch the embedding model and convert it for CTranslate2, which runs it without torch."""

import json
import shutil
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any

from skillmemory.language.model_sources import (
    DEFAULT,
    MODEL,
    REVISION,
    VARIABLE,
    Fetch,
    UnsupportedModel,
    chosen_source,
)
from skillmemory.language.model_tokens import SENTENCEPIECE, TOKENIZER_JSON, load_tokenizer
from skillmemory.language.model_traits import Traits, read_traits

__all__ = ["MODEL", "REVISION", "TOKENIZER", "install_model", "model_folder", "traits_of"]

TOKENIZER = SENTENCEPIECE
_CONFIG, _WEIGHTS, _TRAITS = "config.json", "model.safetensors", "traits.json"


def model_folder(models: Path) -> Path:
    return models / chosen_source().cache_name


def traits_of(folder: Path) -> Traits:
    """The default's are known before it is installed."""
    if folder.name == DEFAULT.cache_name:
        return Traits()
    return Traits(**json.loads((folder / _TRAITS).read_text()))


def install_model(models: Path) -> None:
    """The folder appears under its final name only once it is whole."""
    source, target = chosen_source(), model_folder(models)
    if target.exists():
        return
    download, partial = target.with_suffix(".download"), target.with_suffix(".partial")
    shutil.rmtree(partial, ignore_errors=True)
    partial.mkdir(parents=True)
    try:
        name, fetch = source.open(download)
        if source == DEFAULT:
            shutil.copy(fetch(TOKENIZER), partial)
            _convert(fetch(_CONFIG), fetch(_WEIGHTS), partial)
        else:
            _install_other(name, fetch, partial)
    except UnsupportedModel as reason:
        shutil.rmtree(partial)
        shutil.rmtree(download, ignore_errors=True)
        raise UnsupportedModel(f"{VARIABLE} names {source}, but {reason}.") from None
    partial.rename(target)
    shutil.rmtree(download, ignore_errors=True)


def _install_other(name: str, fetch: Fetch, target: Path) -> None:
    """The small files come first, so that a refusal costs no long download."""
    from safetensors import SafetensorError

    try:
        traits = read_traits(name, fetch)
        tokenizer = _first_of(fetch, TOKENIZER_JSON, SENTENCEPIECE)
        shutil.copyfile(tokenizer, target / tokenizer.name)
        load_tokenizer(target, traits.max_tokens)
        _convert(fetch(_CONFIG), _first_of(fetch, _WEIGHTS), target)
    except KeyError as missing:
        raise UnsupportedModel(f"its files lack {missing}") from None
    except (AttributeError, RuntimeError, TypeError, ValueError, SafetensorError) as error:
        reason = str(error).partition("\n")[0].rstrip(".")
        raise UnsupportedModel(f"its files cannot be read: {reason}") from None
    (target / _TRAITS).write_text(json.dumps(asdict(traits)))


def _first_of(fetch: Fetch, *files: str) -> Path:
    for file in files:
        with suppress(FileNotFoundError):
            if (path := fetch(file)).is_file():
                return path
    raise UnsupportedModel(f"it has no {' or '.join(files)}")


def _convert(config_file: Path, weights_file: Path, target: Path) -> None:
    from ctranslate2 import specs
    from numpy import concatenate, float32
    from safetensors.numpy import load_file

    config = json.loads(config_file.read_text())
    weights = {
        name.removeprefix("bert."): values.astype(float32, copy=False)
        for name, values in load_file(weights_file).items()
    }

    def linear(spec: Any, *names: str) -> None:
        spec.weight = concatenate([weights[f"{name}.weight"] for name in names])
        spec.bias = concatenate([weights[f"{name}.bias"] for name in names])

    def norm(spec: Any, name: str) -> None:
        spec.gamma, spec.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]

    encoder = specs.TransformerEncoderSpec(
        config["num_hidden_layers"],
        config["num_attention_heads"],
        pre_norm=False,
        activation=specs.Activation.GELU,
        layernorm_embedding=True,
        num_source_embeddings=2,
        embeddings_merge=specs.common_spec.EmbeddingsMerge.ADD,
    )
    encoder.scale_embeddings = False
    encoder.embeddings[0].weight = weights["embeddings.word_embeddings.weight"]
    encoder.embeddings[1].weight = weights["embeddings.token_type_embeddings.weight"]
    encoder.position_encodings.encodings = weights["embeddings.position_embeddings.weight"]
    norm(encoder.layernorm_embedding, "embeddings.LayerNorm")
    for index, layer in enumerate(encoder.layer):
        name = f"encoder.layer.{index}"
        projections = (f"{name}.attention.self.{part}" for part in ("query", "key", "value"))
        linear(layer.self_attention.linear[0], *projections)
        linear(layer.self_attention.linear[1], f"{name}.attention.output.dense")
        norm(layer.self_attention.layer_norm, f"{name}.attention.output.LayerNorm")
        linear(layer.ffn.linear_0, f"{name}.intermediate.dense")
        linear(layer.ffn.linear_1, f"{name}.output.dense")
        norm(layer.ffn.layer_norm, f"{name}.output.LayerNorm")

    model = specs.TransformerEncoderModelSpec(encoder)
    model.config.layer_norm_epsilon = config["layer_norm_eps"]
    # The embedder passes token ids, so the vocabulary only has to be the right size.
    model.register_vocabulary([str(index) for index in range(config["vocab_size"])])
    model.config.unk_token = "3"
    model.validate()
    model.optimize(quantization="int8")
    model.save(str(target))
