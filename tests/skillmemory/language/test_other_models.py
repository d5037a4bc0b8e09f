import json
import shutil
from functools import cache

import pytest

from config.local import downloads
from config.local.messages import Refusal
from skillmemory.language import embedder
from skillmemory.language.model_files import MODEL, REVISION, install_model, model_folder, traits_of
from skillmemory.language.model_sources import VARIABLE, UnsupportedModel
from tests.skillmemory.language.tiny_bert import CONFIGS, WIDTH, token_states, write_model


@pytest.fixture
def models(tmp_path):
    return tmp_path / "models"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv(VARIABLE, str(tmp_path / "tiny-v1.5"))
    return write_model(tmp_path / "tiny-v1.5")


@pytest.fixture
def restarted(settings, models, monkeypatch):
    """The embedder as a new process finds it."""
    settings.MODELS_FOLDER = models
    for name in ("_cache_name", "_traits", "_tokenizer", "_encoder"):
        monkeypatch.setattr(embedder, name, cache(getattr(embedder, name).__wrapped__))


def installed_name(models):
    install_model(models)
    return traits_of(model_folder(models)).name


@pytest.mark.parametrize("choice", ["", MODEL, f"{MODEL}@{REVISION}"])
def test_the_default_keeps_the_name_and_folder_that_installations_have(choice, models, monkeypatch):
    monkeypatch.setenv(VARIABLE, choice)
    assert model_folder(models).name == "paraphrase-multilingual-MiniLM-L12-v2-e8f8c211"
    assert traits_of(model_folder(models)).name == MODEL


def test_each_revision_is_installed_apart(models, monkeypatch):
    folders = set()
    for choice in (MODEL, f"{MODEL}@abc", f"{MODEL}@abd", "a/model", "b/model"):
        monkeypatch.setenv(VARIABLE, choice)
        folders.add(model_folder(models))
    assert len(folders) == 5


@pytest.mark.parametrize("pooling", ["mean_tokens", "cls_token"])
def test_a_narrow_wordpiece_model_agrees_with_a_plain_bert(folder, models, restarted, pooling):
    (folder / "1_Pooling/config.json").write_text(json.dumps({f"pooling_mode_{pooling}": True}))
    install_model(models)
    states = token_states("[CLS]", "pay", "##roll", "[UNK]", "[SEP]")
    expected = embedder.normalised(states[0] if pooling == "cls_token" else states.mean(axis=0))

    vector, _longer_than_its_positions = embedder.embed(["Payroll clerk", "team lead " * 50])

    assert vector[:WIDTH] @ expected > 0.99
    assert (len(vector), vector[WIDTH:].any()) == (embedder.DIMENSIONS, False)
    assert embedder.NAME.startswith("folder@")


def test_a_folder_is_known_by_its_contents(folder, models, tmp_path, monkeypatch):
    first = installed_name(models)
    copy = shutil.copytree(folder, tmp_path / "copy")
    write_model(folder, seed=1)
    assert installed_name(models) != first
    monkeypatch.setenv(VARIABLE, str(copy))
    assert installed_name(models) == first


DENSE = {"path": "2_Dense", "type": "sentence_transformers.models.Dense"}


@pytest.mark.parametrize(
    ("file", "contents", "reason"),
    [
        ("config.json", {"model_type": "mpnet"}, "its architecture is mpnet"),
        ("config.json", CONFIGS["config.json"] | {"hidden_size": 768}, "768 dimensions"),
        ("config.json", CONFIGS["config.json"] | {"hidden_act": "relu"}, "hidden_act is relu"),
        ("config.json", CONFIGS["config.json"] | {"num_hidden_layers": 2}, "lack .*layer.1"),
        ("config.json", [], "cannot be read"),
        ("1_Pooling/config.json", {"pooling_mode_max_tokens": True}, "pooling is max_tokens"),
        ("modules.json", [*CONFIGS["modules.json"], DENSE], "Transformer, Pooling, Dense"),
        ("modules.json", None, "no modules.json"),
        ("tokenizer.json", None, "no tokenizer.json or sentencepiece.bpe.model"),
        ("tokenizer.json", {}, "cannot be read"),
        ("model.safetensors", None, "no model.safetensors"),
        ("model.safetensors", "cut short", "cannot be read"),
    ],
)
def test_what_cannot_be_run_is_refused_and_leaves_nothing(folder, models, file, contents, reason):
    (folder / file).unlink()
    if contents is not None:
        (folder / file).write_text(json.dumps(contents))
    with pytest.raises(UnsupportedModel, match=f"^{VARIABLE} names {folder}, but .*{reason}.*\\Z"):
        install_model(models)
    assert not list(models.iterdir())


def test_the_launcher_passes_a_refusal_on_as_it_is(models, monkeypatch):
    monkeypatch.setenv("SKILLMEMORY_MODELS", str(models))
    monkeypatch.setenv(VARIABLE, "./model")
    with pytest.raises(Refusal, match=r"^SKILLMEMORY_EMBEDDER names .* folder's full path\.$"):
        downloads.ensure_model()
