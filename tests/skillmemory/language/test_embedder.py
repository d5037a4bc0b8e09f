import json
from pathlib import Path

import numpy as np

from skillmemory.language.embedder import embed

# Made by sentence-transformers from the same model, in float32.
REFERENCE = json.loads((Path(__file__).parent / "reference_vectors.json").read_text())


def test_the_converted_model_agrees_with_the_original():
    cosines = (embed(list(REFERENCE)) * np.array(list(REFERENCE.values()))).sum(axis=1)
    assert cosines.min() > 0.99


def test_a_vector_does_not_depend_on_the_rest_of_its_batch():
    alone, together = embed(["payroll"]), embed(["a much longer text " * 200, "payroll", ""])
    assert alone[0] @ together[1] > 0.9999
