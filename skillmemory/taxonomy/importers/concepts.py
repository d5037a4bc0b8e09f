from dataclasses import dataclass, field


@dataclass
class ForeignConcept:
    """A skill as another taxonomy gives it. `names` are by language, English first.

    `short_names` are guesses at what a curated skill may call it: "JIRA" for "Atlassian JIRA".
    """

    uri: str
    provenance: str
    kind: str
    names: dict[str, str] = field(default_factory=dict)
    alternatives: list[tuple[str, str]] = field(default_factory=list)
    short_names: list[str] = field(default_factory=list)
