"""A browser tab without the browser: it sends what the page's own forms and scripts would."""

from collections import defaultdict

from lxml import html

from tests.scenes import HTMX


class Tab:
    def __init__(self, client, url):
        self.client = client
        self.open(url)

    def open(self, url):
        self.url = url
        return self._show(self.client.get(url, follow=True))

    def reload(self):
        return self.open(self.url)

    def post(self, url, data=None):
        """As from a form on another page."""
        return self._show(self.client.post(url, data, follow=True))

    @property
    def text(self):
        return self.page.text_content()

    @property
    def boxes(self):
        """The forms that keep drafts."""
        return self.page.xpath("//form[@data-autosave]")

    @property
    def buttons(self):
        return [
            button
            for button in self.page.xpath("//button[not(@type) and not(ancestor::template)]")
            if not button.xpath("ancestor::header[@class='top'] | ancestor::aside[@class='ribbon']")
        ]

    def card(self, skill):
        (card,) = self.page.xpath("//article[normalize-space((.//h2 | .//h3)[1]) = $s]", s=skill)
        return card

    def box(self, skill):
        return self.card(skill).xpath(".//form[@data-autosave]")[0]

    def type(self, box, text, autosaves=True):
        seen = typed_in(box)
        box.inputs["text"].value = text
        return autosaves and self.autosave(box, seen)

    def choose(self, box, stance):
        box.inputs["stance"].value = stance
        return self.autosave(box, typed_in(box))

    def autosave(self, box, seen):
        """Return whether the page would say "Draft saved"."""
        reply = self.client.post(box.get("data-autosave"), {"seen": seen} | values_of(box))
        assert reply.status_code in (200, 404, 409)
        if reply.status_code == 200:
            if "seen" in box.inputs:
                box.inputs["seen"].value = typed_in(box)
            if "seen_stance" in box.inputs:
                box.inputs["seen_stance"].value = stance_in(box) or ""
            (preview,) = box.xpath(".//*[@data-preview]")
            preview[:] = html.fragment_fromstring(reply.text, create_parent=True)
        return reply.status_code == 200

    def press(self, label, within=None):
        scope = self.page if within is None else self.card(within)
        return self.click(next(b for b in scope.iter("button") if label in b.text_content()))

    def click(self, button):
        form = self.form_of(button)
        data = values_of(form)
        if button.get("name"):
            data[button.get("name")] = button.get("value")
        for mirror in form.xpath(".//*[@data-mirrors]"):
            box = self.form_of(self.page.get_element_by_id(mirror.get("data-mirrors")))
            data[mirror.name] = values_of(box).get(mirror.get("data-field", "text"), "")
        url = button.get("formaction") or form.get("action")
        if not form.get("hx-post"):
            return self.post(url, data)
        reply = self.client.post(url, data, headers=HTMX)
        return self._show(reply) if reply.status_code == 200 else self._checked(reply)

    def form_of(self, element):
        named = element.get("form")
        return self.page.get_element_by_id(named) if named else next(element.iterancestors("form"))

    def _show(self, reply):
        self.page = html.document_fromstring(self._checked(reply).text)
        return reply

    def _checked(self, reply):
        assert reply.status_code in (200, 404, 409, 422), reply.status_code
        return reply


def typed_in(box):
    return box.inputs["text"].value.removeprefix("\n")


def stance_in(box):
    return box.inputs["stance"].value


def values_of(form):
    values = defaultdict(list)
    for name, value in form.form_values():
        values[name].append((value or "").removeprefix("\n"))
    return {name: each[0] if len(each) == 1 else each for name, each in values.items()}
