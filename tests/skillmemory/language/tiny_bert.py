"""A real, if tiny, sentence-transformers folder, and a plain NumPy BERT to check it against."""

import json
import math

import numpy as np
from safetensors.numpy import save_file

WIDTH, HEADS, POSITIONS = 32, 2, 16
PIECES = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "pay", "##roll", "team", "lead"]
LAYER = "encoder.layer.0"

CONFIGS = {
    "config.json": {
        "model_type": "bert",
        "hidden_act": "gelu",
        "hidden_size": WIDTH,
        "num_hidden_layers": 1,
        "num_attention_heads": HEADS,
        "max_position_embeddings": POSITIONS,
        "layer_norm_eps": 1e-12,
        "vocab_size": len(PIECES),
    },
    "modules.json": [
        {"path": "", "type": "sentence_transformers.models.Transformer"},
        {"path": "1_Pooling", "type": "sentence_transformers.models.Pooling"},
    ],
    "1_Pooling/config.json": {"pooling_mode_mean_tokens": True},
    "sentence_bert_config.json": {"max_seq_length": 256},
    "tokenizer.json": {
        "version": "1.0",
        "added_tokens": [],
        "normalizer": {"type": "Lowercase"},
        "pre_tokenizer": {"type": "BertPreTokenizer"},
        "post_processor": {"type": "BertProcessing", "cls": ["[CLS]", 2], "sep": ["[SEP]", 3]},
        "model": {
            "type": "WordPiece",
            "unk_token": "[UNK]",
            "continuing_subword_prefix": "##",
            "max_input_chars_per_word": 100,
            "vocab": {piece: number for number, piece in enumerate(PIECES)},
        },
    },
}


def write_model(folder, seed=0):
    (folder / "1_Pooling").mkdir(parents=True, exist_ok=True)
    for name, config in CONFIGS.items():
        (folder / name).write_text(json.dumps(config))
    save_file(weights(seed), folder / "model.safetensors")
    return folder


def weights(seed=0):
    tables = {"word": len(PIECES), "position": POSITIONS, "token_type": 2}
    shapes = {f"embeddings.{name}_embeddings.weight": (n, WIDTH) for name, n in tables.items()}
    for part in ("self.query", "self.key", "self.value", "output.dense"):
        shapes[f"{LAYER}.attention.{part}.weight"] = WIDTH, WIDTH
    for part in ("intermediate", "output"):
        shapes[f"{LAYER}.{part}.dense.weight"] = WIDTH, WIDTH
    for part in ("embeddings", f"{LAYER}.attention.output", f"{LAYER}.output"):
        shapes[f"{part}.LayerNorm.weight"] = (WIDTH,)
    shapes |= {name.replace("weight", "bias"): (WIDTH,) for name in shapes if "_emb" not in name}
    random = np.random.default_rng(seed)
    return {
        name: random.normal("Norm.weight" in name, 0.2, shape).astype(np.float32)
        for name, shape in shapes.items()
    }


def token_states(*pieces):
    w = weights()

    def linear(x, name):
        return x @ w[f"{LAYER}.{name}.weight"].T + w[f"{LAYER}.{name}.bias"]

    def norm(x, name):
        x = (x - x.mean(-1, keepdims=True)) / x.std(-1, keepdims=True)
        return x * w[f"{name}.LayerNorm.weight"] + w[f"{name}.LayerNorm.bias"]

    x = w["embeddings.word_embeddings.weight"][[PIECES.index(piece) for piece in pieces]]
    x = x + w["embeddings.position_embeddings.weight"][: len(x)]
    x = norm(x + w["embeddings.token_type_embeddings.weight"][0], "embeddings")
    queries, keys, values = (
        linear(x, f"attention.self.{part}").reshape(len(x), HEADS, -1).swapaxes(0, 1)
        for part in ("query", "key", "value")
    )
    scores = np.exp(queries @ keys.swapaxes(1, 2) / math.sqrt(WIDTH / HEADS))
    heard = (scores / scores.sum(-1, keepdims=True) @ values).swapaxes(0, 1).reshape(x.shape)
    x = norm(x + linear(heard, "attention.output.dense"), f"{LAYER}.attention.output")
    inner = linear(x, "intermediate.dense")
    inner = inner * (1 + np.vectorize(math.erf)(inner / math.sqrt(2))) / 2
    return norm(x + linear(inner, "output.dense"), f"{LAYER}.output")
