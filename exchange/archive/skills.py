"""Find, on this server, the shared skills that an export names."""

from accounts.models import User
from exchange.archive import layout
from exchange.archive.source import Source
from exchange.archive.values import Row
from skillmemory.language.folding import label_key
from skillmemory.language.tongues import language_of
from skillmemory.taxonomy.catalogue import current_lexicon, survivors
from skillmemory.taxonomy.identity import wording_key
from skillmemory.taxonomy.models import Label, Skill


class SharedSkills:
    """By slug, else by name, else as a skill of the person's own."""

    def __init__(self, owner: User) -> None:
        self._owner = owner
        self._stand_ins: set[int] = set()
        # Whether this server's taxonomy differs from the one that the export was made with.
        self.have_moved = False

    def find(self, source: Source) -> None:
        here, merges = dict(Skill.objects.filter(owner=None).values_list("slug", "pk")), survivors()
        for entries in source.lists_of(layout.SHARED_SKILL):
            for entry in entries:
                slug = entry.row["slug"]
                entry.pk = here.get(slug) or self._stand_in(entry.row)
                self.have_moved |= merges[entry.pk] != here.get(slug)
                source.register(layout.SHARED_SKILL, slug, entry)

    def teach_wordings(self) -> None:
        """So that an answer is still found by the words that it was given for."""
        answers = self._owner.answers.filter(skill__in=self._stand_ins)
        for skill_id, wording in answers.values_list("skill", "wording"):
            self._teach(wording, wording_key(wording), skill_id)

    def _stand_in(self, row: Row) -> int:
        names, lexicon = (row["name_en"], row["name_es"]), current_lexicon()
        if found := lexicon.find(names[0]) or lexicon.find(names[1]):
            return found.concept.id
        label = Label.objects.filter(owner=self._owner, key__in=map(label_key, names)).first()
        skill = (
            label.skill if label else Skill.objects.create(owner=self._owner, **row | {"slug": ""})
        )
        for name in names:
            self._teach(name, label_key(name), skill.pk)
        self._stand_ins.add(skill.pk)
        return skill.pk

    def _teach(self, text: str, key: str, skill_id: int) -> None:
        if not Label.objects.filter(owner=self._owner, key=key).exists():
            language = language_of(text)
            Label.objects.create(
                owner=self._owner, skill_id=skill_id, text=text, key=key, language=language
            )
