// A change redraws the page around it, so changes go one at a time, each after the drafts.
// A button pressed meanwhile is pressed again on the page that comes back.

import * as drafts from "./drafts.js";

const waiting = [];
let pressed = null;
let isBusy = false;

function pressOf(button) {
  return JSON.stringify([button.form?.action, button.formAction, button.name, button.value]);
}

function pressNext() {
  while (waiting.length && !isBusy) {
    const press = waiting.shift();
    const button = [...document.querySelectorAll("button")].find((b) => pressOf(b) === press);
    button?.form.requestSubmit(button);
  }
}

/** Whether this submit has to wait. A double click counts once. */
export function holdBack(form, button) {
  if (!button || !form.hasAttribute("hx-post")) return false;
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
    detail.parameters[mirror.name] = document.getElementById(mirror.dataset.mirrors).value;
  }
});
