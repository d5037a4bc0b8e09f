import json
from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st

from interviews.postings.files import UnreadablePostings

from .samples import make_csv, read

TEXTS = st.lists(st.text("ab ñ,;\t|\"'\n{<").map("Wok {} grill".format), min_size=1, max_size=5)
KEYS = st.sampled_from(
    ["title", "description", "jobs", "data", "columns", "lists", "text", "content", "@type", "0"]
)
JSON = st.recursive(
    st.none() | st.integers() | st.sampled_from(["", "Wok", "JobPosting", "<p>\0", "\ud800"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=4),
    max_leaves=12,
)
FRAGMENTS = st.sampled_from(
    [b"title,description\n", b'"', b",", b"\r", b"\n", b"{", b"[", b"<div>", b"\xff", b"\0", b"a"]
)


@given(TEXTS, st.sampled_from(",;\t|"))
def test_any_cells_come_back_from_a_table(texts: list[str], separator: str) -> None:
    data = make_csv([["title", "description"], *(["Cook", text] for text in texts)], separator)

    assert [row.text for row in read(data)] == texts


@given(TEXTS)
def test_any_texts_come_back_from_json_lines(texts: list[str]) -> None:
    data = "\n".join(json.dumps({"description": text}) for text in texts)

    assert [row.text for row in read(data)] == texts


@given(
    st.lists(FRAGMENTS).map(b"".join) | JSON.map(json.dumps).map(str.encode),
    st.sampled_from(["a", "a.csv", "a.json", "a.html"]),
)
def test_any_file_gives_storable_rows_or_a_refusal(data: bytes, name: str) -> None:
    with suppress(UnreadablePostings):
        for row in read(data, name):
            assert b"\0" not in "".join([row.text, row.title, *row.fields.values()]).encode()
