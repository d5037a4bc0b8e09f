import "./copying.js";
import { csrfToken } from "./csrf.js";
import * as drafts from "./drafts.js";
import { holdBack } from "./requests.js";
import { hideTrouble, showTrouble } from "./trouble.js";

let focusNext = null;

const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
document.cookie = `time_zone=${timeZone}; path=/; max-age=31536000; samesite=lax`;

document.addEventListener(
  "submit",
  (event) => {
    const { target: form, submitter } = event;
    const question = submitter?.dataset.confirm;
    if (holdBack(form, submitter) || (question && !confirm(question))) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    const token = form.elements.csrfmiddlewaretoken;
    if (token) token.value = csrfToken() || token.value;
    if (submitter?.dataset.busy) submitter.textContent = submitter.dataset.busy;
    focusNext = submitter?.dataset.focus ?? submitter?.closest("[tabindex][id]")?.id;
  },
  { capture: true },
);

document.addEventListener("htmx:afterSwap", ({ detail }) => {
  hideTrouble();
  drafts.restore(detail.requestConfig?.path);
  const next = document.getElementById(focusNext);
  if (next && document.activeElement === document.body) {
    next.closest("details")?.setAttribute("open", "");
    next.focus({ preventScroll: true });
    next.scrollIntoView({ block: "nearest" });
  }
  focusNext = null;
});

document.addEventListener("input", ({ target }) => {
  const box = document.getElementById(target.dataset.ticks);
  if (box) box.checked = true;
});

for (const failure of ["htmx:sendError", "htmx:responseError"]) {
  document.addEventListener(failure, ({ detail: { xhr } }) => {
    const isSentence = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
    showTrouble(xhr.status, isSentence && xhr.status < 500 ? xhr.responseText : "");
  });
}

drafts.restore();
