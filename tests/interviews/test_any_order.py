"""One person in two tabs does anything, in any order, and the basic promises hold.

Each thing that they type is a new word, so it can be followed. `INTERVIEW_RUNS` makes it longer.
"""

import os
import re
from collections import defaultdict
from contextlib import ExitStack
from itertools import chain, count

from django.db import connection
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule
from hypothesis.stateful import run_state_machine_as_test as run

from accounts.tokens import issue_token
from exchange.samples import add_samples
from interviews.cvs.library import add_pasted_cv
from interviews.lifecycle import start_interview
from interviews.models import Draft, FollowUp, Question
from interviews.postings.models import Requirement
from skillmemory.models import Revision, Stance
from tests.conftest import client_for
from tests.exchange.furnished import undone
from tests.scenes import CV_TEXT, job, known, open_cards, run_work, seems_shown
from tests.tabs import Tab, stance_in, typed_in

TABS, PICKS = st.integers(0, 1), st.integers(0, 59)
# A ruling can make one skill of these two, or two of one.
KIN = {"Tableau": "Power BI", "Team leadership": "Leadership"}
STORED = (
    (Revision, "text", "ceiling_text"),
    (Draft, "text", "displaced_text"),
    (FollowUp, "text", "displaced_text"),
    (Question, "job_only_text"),
)


def words_in(text):
    return set(re.findall(r"word\d+x", text))


def pick(things, number):
    things = list(things)
    return things[number % len(things)] if things else None


def subject(is_sample, skill):
    return is_sample, KIN.get(skill.name_en, skill.name_en)


class Person(RuleBasedStateMachine):
    def __init__(self, owner):
        super().__init__()
        self.stack = ExitStack()
        self.stack.enter_context(undone())
        self.owner, self.client = owner, client_for(owner)
        self.numbers = count()
        # What the product has said that it keeps, and the person has not given up.
        self.kept = {}
        self.chosen = defaultdict(set)
        # By question, the choice that was acknowledged last.
        self.last_choice = {}
        self.accept_the_stances_of(owner.answers.all())
        # Confirming the pre-fill that Django carries is a yes.
        self.chosen[False, "Python"].add(Stance.YES)
        self.real = self.real_data()

    @initialize(page=PICKS)
    def open_two_tabs(self, page):
        self.tabs = [Tab(self.client, pick(self.interviews(), page)) for _ in range(2)]

    @rule(tab=TABS, box=PICKS, replaces=st.booleans(), autosaves=st.booleans())
    def type(self, tab, box, replaces, autosaves):
        tab = self.tabs[tab]
        if (box := pick(tab.boxes, box)) is not None:
            about, before = self.subject_of(box), typed_in(box)
            if replaces:
                self.give_up(before)
            text = f"{'' if replaces else before} word{next(self.numbers)}x".strip()
            if tab.type(box, text, autosaves or replaces):
                self.kept |= dict.fromkeys(words_in(text) - words_in(before), about)
            self.acted_on(about)

    @rule(tab=TABS, box=PICKS, stance=st.sampled_from(Stance.values))
    def choose(self, tab, box, stance):
        tab = self.tabs[tab]
        if (box := pick((b for b in tab.boxes if "stance" in b.inputs), box)) is not None:
            about = self.subject_of(box)
            self.chosen[about].add(stance)
            if stance == stance_in(box):
                return  # A button that is checked already sends nothing.
            self.last_choice.pop(box.action, None)
            if tab.choose(box, stance):
                self.last_choice[box.action] = stance
                again = Tab(self.client, self.page_of(box)).boxes
                same = [b for b in again if b.action == box.action]
                assert [stance_in(b) for b in same] in ([stance], []), "A choice was reset."
            self.acted_on(about)

    @rule(tab=TABS, box=PICKS, only_here=st.booleans())
    def save(self, tab, box, only_here):
        tab = self.tabs[tab]
        if (box := pick(tab.boxes, box)) is not None:
            buttons = box.xpath(".//button[contains(@class, 'primary') or @name='only_here']")
            self.click(tab, buttons[-1 if only_here else 0])

    @rule(tab=TABS, button=PICKS)
    def press_anything(self, tab, button):
        tab = self.tabs[tab]
        if (button := pick(tab.buttons, button)) is not None:
            self.click(tab, button)

    @rule(tab=TABS, button=PICKS)
    def confirm_or_decide(self, tab, button):
        tab, labels = (
            self.tabs[tab],
            "Confirm all|ame skill|answer this|Keep|Use that|Discard|saving|Save,",
        )
        offered = (b for b in tab.buttons if re.search(labels, b.text_content()))
        if (button := pick(offered, button)) is not None:
            self.click(tab, button)

    @rule(tab=TABS, button=PICKS)
    def correct_or_confirm_what_was_read(self, tab, button):
        tab, labels = self.tabs[tab], "Yes, I have|Not a requirement|Undo|separately|Add a story"
        offered = (b for b in tab.buttons if b.get("role") or re.search(labels, b.text_content()))
        if (button := pick(offered, button)) is not None:
            self.click(tab, button)

    @rule(tab=TABS, link=PICKS, line=PICKS)
    def point_at_a_line(self, tab, link, line):
        tab = self.tabs[tab]
        if link := pick(tab.page.xpath("//a[. = 'My CV shows this']/@href"), link):
            tab.open(link)
            if (button := pick(tab.page.xpath("//button[@name='line']"), line)) is not None:
                self.click(tab, button)

    @rule(tab=TABS, page=st.none() | PICKS)
    def reload_or_move(self, tab, page):
        tab = self.tabs[tab]
        tab.open(tab.url if page is None else pick(self.interviews(), page) or "/")

    @rule(answer=PICKS)
    def forget(self, answer):
        if answer := pick(self.owner.answers.order_by("pk"), answer):
            about = subject(answer.is_sample, answer.skill)
            assert self.client.post(f"/skills/{answer.pk}/forget/").status_code in (302, 404)
            self.kept = {word: of for word, of in self.kept.items() if of != about}
            self.last_choice = {}
            self.acted_on(about)

    @rule(tab=TABS, posting=PICKS)
    def delete_a_job(self, tab, posting):
        if posting := pick(self.owner.postings.order_by("pk"), posting):
            self.tabs[tab].post(f"/jobs/{posting.pk}/delete/")
            self.acted_on((posting.is_sample, ""))

    @rule(posting=PICKS, skill=st.sampled_from(["Docker", "Power BI", "SAP"]))
    def edit_a_job(self, posting, skill):
        if posting := pick(self.owner.postings.order_by("pk"), posting):
            edited = {"title": posting.title, "text": f"Requirements:\n- {skill}\n- Payroll"}
            assert self.client.post(f"/jobs/{posting.pk}/edit/", edited).status_code == 302
            run_work()
            self.acted_on((posting.is_sample, ""))

    @rule(question=PICKS, stance=st.sampled_from(Stance.values))
    def answer_through_the_api(self, question, stance):
        if question := pick(Question.objects.all(), question):
            about = subject(question.interview.is_sample, question.skill)
            word, token = f"word{next(self.numbers)}x", issue_token(self.owner, "script")
            self.chosen[about].add(stance)
            reply = self.client.put(
                f"/api/v1/questions/{question.pk}/answer",
                {"stance": stance, "text": word},
                "application/json",
                headers={"Authorization": f"Bearer {token}"},
            )
            assert reply.status_code == 200
            self.kept[word], self.last_choice = about, {}
            self.acted_on(about)

    @rule(tab=TABS)
    def remove_or_add_the_samples(self, tab):
        if self.owner.postings.filter(is_sample=True).exists():
            self.client.post("/samples/remove/")
        else:
            address = self.client.post("/samples/").url
            run_work()
            self.tabs[tab].open(address)
            self.accept_the_stances_of(self.owner.answers.filter(is_sample=True))
        self.kept = {word: about for word, about in self.kept.items() if not about[0]}

    @invariant()
    def no_acknowledged_text_is_gone(self):
        rows = (model.objects.values_list(*columns) for model, *columns in STORED)
        assert set(self.kept) <= words_in(str(list(chain(*rows))))

    @invariant()
    def no_stance_is_stored_that_was_not_chosen(self):
        for said in Revision.objects.select_related("answer__skill"):
            chosen = self.chosen[subject(said.answer.is_sample, said.answer.skill)]
            assert {said.stance, said.ceiling_stance} - {""} <= chosen

    @invariant()
    def the_samples_have_changed_nothing_real(self):
        assert self.real_data() == self.real

    def teardown(self):
        with self.stack:
            if not connection.needs_rollback:
                connection.check_constraints()
                self.all_that_is_kept_is_on_some_page()

    def all_that_is_kept_is_on_some_page(self):
        told = Revision.objects.values_list("text", "ceiling_text")
        if waiting := set(self.kept) - words_in(str(list(told))):
            pages = (Tab(self.client, url).text for url in self.interviews())
            assert waiting <= words_in(" ".join(pages))

    def click(self, tab, button):
        form, label = tab.form_of(button), button.text_content()
        about = self.subject_of(form, button)
        typed = typed_in(form) if form.get("data-autosave") else ""
        if button.get("name") == "stance":
            self.chosen[about].add(button.get("value"))
        if "Yes, I have" in label:
            offered = [offer.split(":")[0] for offer in form.xpath(".//*[@name='offer']/@value")]
            for question in Question.objects.filter(pk__in=offered):
                is_sample, skill = question.interview.is_sample, question.skill
                if not self.owner.line_rulings.filter(skill=skill, is_sample=is_sample):
                    self.chosen[subject(is_sample, skill)].add("yes")
        elif "Discard" in label:
            card = next(button.iterancestors("form"))
            self.give_up(typed_in(card))
        elif "Use that text" in label:
            self.give_up(typed)
        elif "Keep the one" in label:
            self.give_up(form.inputs["other"].value)
        elif "Delete without saving" in label:
            self.give_up(form.text_content())
        elif "then delete" in label:
            for card in form.xpath(".//article[contains(., 'only for this job')]"):
                self.give_up(card.text_content())
        before = list(Revision.objects.values_list("pk", flat=True))
        reply = tab.click(button)
        if "primary" not in button.classes:
            self.last_choice = self.last_choice if button.get("name") == "keep" else {}
        elif last := self.last_choice.pop(form.action, None):
            new = Revision.objects.exclude(pk__in=before).first()
            assert not new or new.stance == last, "A choice was undone."
        if Revision.objects.count() != len(before):
            self.last_choice = {}
        if reply.status_code == 200 and "primary" in button.classes and "forgot" not in tab.text:
            self.kept = dict.fromkeys(words_in(typed) & words_in(tab.text), about) | self.kept
        self.acted_on(about)

    def give_up(self, text):
        self.kept = {word: about for word, about in self.kept.items() if word not in text}

    def acted_on(self, about):
        if not about[0]:
            self.real = self.real_data()

    def subject_of(self, form, button=None):
        """Of a button that is on no question, only whether it is surely among the samples."""
        if question := self.question_of(form, button):
            return subject(question.interview.is_sample, question.skill)
        named = re.search(r"/interviews/(\d+)", form.get("action") or "")
        return bool(named and self.owner.interviews.filter(pk=named[1], is_sample=True)), ""

    def question_of(self, form, button=None):
        address = (button is not None and button.get("formaction")) or form.get("action") or ""
        named = re.search(r"/questions/(\d+)", address)
        return named and Question.objects.filter(pk=named[1]).first()

    def page_of(self, box):
        return f"/interviews/{self.question_of(box).interview_id}/"

    def interviews(self):
        return [f"/interviews/{each.pk}/" for each in self.owner.interviews.order_by("pk")]

    def accept_the_stances_of(self, answers):
        for answer in answers:
            self.chosen[subject(answer.is_sample, answer.skill)].add(answer.latest.stance)

    def real_data(self):
        return [
            list(rows.order_by("pk").values())
            for rows in (
                self.owner.answers.filter(is_sample=False),
                Revision.objects.filter(answer__is_sample=False),
                Requirement.objects.filter(posting__is_sample=False),
                self.owner.line_rulings.filter(is_sample=False),
                Draft.objects.filter(question__interview__is_sample=False),
            )
        ]


def test_nothing_is_lost_or_invented_in_any_order(owner):
    add_pasted_cv(owner, CV_TEXT)
    known(owner, "Liderazgo", "I led five people at Orbe.")
    known(owner, "Tableau", "I built a dashboard at Orbe.")
    known(owner, "Django", "I built a booking site at Orbe.")
    few = job(owner, "Power BI", "Team leadership", "Tableau", "Inventory control", "Jira")
    many = job(owner, "Docker", "Power BI", "Terraform", "Python", "Team leadership")
    for postings in ([few], [many], [few, many]):
        open_cards(start_interview(owner, postings), "Power BI", "Docker", "Python")
    seems_shown(owner, "Built the weekly stock report in Excel.", "Inventory control", "Jira")
    add_samples(owner, "en")
    run_work()

    runs = int(os.environ.get("INTERVIEW_RUNS", 30))
    options = settings(
        max_examples=runs, stateful_step_count=25, suppress_health_check=list(HealthCheck)
    )
    run(lambda: Person(owner), settings=options)
