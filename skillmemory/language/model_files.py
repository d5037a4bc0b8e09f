"""Fetch the embedding model and convert it for CTranslate2, which runs it without torch."""

import json
import shutil
from pathlib import Path
from typing import Any

MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
REVISION = "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"
TOKENIZER = "sentencepiece.bpe.model"
_FILES = ("config.json", TOKENIZER, "model.safetensors")


def model_folder(models: Path) -> Path:
    return models / f"{MODEL.split('/')[1]}-{REVISION[:8]}"


def install_model(models: Path) -> None:
    """The folder appears under its final name only once it is whole."""
    from huggingface_hub import hf_hub_download

    target = model_folder(models)
    if target.exists():
        return
    download, partial = target.with_suffix(".download"), target.with_suffix(".partial")
    for name in _FILES:
        hf_hub_download(MODEL, name, revision=REVISION, local_dir=download)
    shutil.rmtree(partial, ignore_errors=True)
    partial.mkdir()
    _convert(download, partial)
    shutil.copy(download / TOKENIZER, partial)
    partial.rename(target)
    shutil.rmtree(download)


def _convert(source: Path, target: Path) -> None:
    from ctranslate2 import specs
    from numpy import concatenate
    from safetensors.numpy import load_file

    config = json.loads((source / "config.json").read_text())
    weights = load_file(source / "model.safetensors")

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
