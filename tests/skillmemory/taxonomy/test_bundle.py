import pytest

from skillmemory.taxonomy.bundle import Entry, find_problems, read_bundle


def entry(slug, **fields):
    return Entry(
        **{"field": "trades", "kind": "practice", "en": [slug], "es": [slug]} | fields, slug=slug
    )


def test_the_shipped_taxonomy_has_no_problems():
    assert find_problems(read_bundle()) == []


@pytest.mark.parametrize(
    ("entries", "complaint"),
    [
        ([entry("a", en=["Node.js"]), entry("b", es=["NodeJS"])], "also names trades/a"),
        ([entry("a", broader=["b"]), entry("b", implies=["a"])], "cycle"),
        ([entry("a", related=["missing"])], "leads nowhere"),
        ([entry("a", related=["a"])], "leads nowhere"),
        ([entry("a"), entry("a", en=["other"], es=["otro"])], "the slug is also in"),
        ([entry("a", kind="hobby")], "unknown kind"),
        ([entry("a", es=[])], "in each language"),
        ([entry("a", everyday=["b"])], "not one of its labels"),
    ],
)
def test_a_flaw_is_reported(entries, complaint):
    (problem,) = find_problems(entries)
    assert complaint in problem
