import { csrfToken } from "./csrf.js";
import * as drafts from "./drafts.js";

const trouble = document.getElementById("trouble");
let focusNext = null;

document.addEventListener(
  "submit",
  (event) => {
    const { target: form, submitter } = event;
    if (submitter?.dataset.confirm && !confirm(submitter.dataset.confirm)) {
      event.preventDefault();
      return;
    }
    const token = form.elements.csrfmiddlewaretoken;
    if (token) token.value = csrfToken() || token.value;
    if (submitter?.dataset.busy) submitter.textContent = submitter.dataset.busy;
    focusNext = submitter?.dataset.focus ?? submitter?.closest("[tabindex][id]")?.id;
  },
  { capture: true },
);

// The server redraws every card from its drafts, so they go first.
document.addEventListener("htmx:confirm", (event) => {
  if (drafts.hasUnsent()) {
    event.preventDefault();
    drafts.flush().then(() => event.detail.issueRequest(true));
  }
});

document.addEventListener("htmx:configRequest", ({ detail }) => {
  const button = detail.triggeringEvent?.submitter;
  if (button?.hasAttribute("formaction")) detail.path = button.getAttribute("formaction");
  if (button?.name) detail.parameters[button.name] = button.value;
});

document.addEventListener("htmx:afterSwap", () => {
  trouble.hidden = true;
  drafts.restore();
  const next = document.getElementById(focusNext);
  if (next && document.activeElement === document.body) {
    next.closest("details")?.setAttribute("open", "");
    next.focus({ preventScroll: true });
    next.scrollIntoView({ block: "nearest" });
  }
  focusNext = null;
});

for (const failure of ["htmx:sendError", "htmx:responseError"]) {
  document.addEventListener(failure, () => (trouble.hidden = false));
}

drafts.restore();
