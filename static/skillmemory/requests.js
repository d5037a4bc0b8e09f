// A change redraws the page around it, so changes go one at a time, each after the drafts.
// A button pressed meanwhile is pressed again on the page that comes back.

import * as drafts from "./drafts.js";

const waiting = [];
let pressed = null;
let isReplaying = false;
let isBusy = false;

function pressOf(button) {
  return JSON.stringify([button.form?.action, button.formAction, button.name, button.value]);
}

function pressNext() {
  while (waiting.length && !isBusy) {
    const press = waiting.shift();
    const button = [...document.querySelectorAll("button")].find((b) => pressOf(b) === press);
    isReplaying = true;
    button?.form.requestSubmit(button);
    isReplaying = false;
  }
}

/** The next page must know all that was typed or ticked on this one. */
function leavesAfterDrafts(button) {
  const press = pressOf(button);
  if (isReplaying || !(isBusy || drafts.areUnsent())) return false;
  if (!waiting.includes(press)) waiting.push(press);
  drafts.flush().then(pressNext);
  return true;
}

/** Whether this submit has to wait. A double click counts once. */
export function holdBack(form, button) {
  if (!button) return false;
  if (!form.hasAttribute("hx-post")) return leavesAfterDrafts(button);
  const press = pressOf(button);
  if (!isBusy) pressed = press;
  else if (press !== (waiting.at(-1) ?? pressed)) waiting.push(press);
  return isBusy;
}

document.addEventListener("htmx:confirm", async (event) => {
  if (event.detail.verb !== "post") return;
  event.preventDefault();
  isBusy = true;
  await drafts.whilePaused(() => event.detail.issueRequest(true)).catch(() => {});
  isBusy = false;
  htmx.process(document.body);
  pressNext();
});

document.addEventListener("htmx:configRequest", ({ detail }) => {
  const button = detail.triggeringEvent?.submitter;
  if (button?.hasAttribute("formaction")) detail.path = button.getAttribute("formaction");
  if (button?.name) detail.parameters[button.name] = button.value;
  for (const mirror of detail.elt.querySelectorAll("[data-mirrors]")) {
    const { form } = document.getElementById(mirror.dataset.mirrors);
    detail.parameters[mirror.name] = form.elements[mirror.dataset.field ?? "text"].value;
  }
});
