// A part with a draft opens by itself, so that what was typed is in sight after a reload.

import * as drafts from "./drafts.js";

function openDrafts() {
  for (const link of document.querySelectorAll("[data-opens]")) {
    if (drafts.isKept(link.dataset.opens)) link.click();
  }
}

document.addEventListener("draft-closed", ({ detail }) => drafts.discard(detail.key));

document.addEventListener("htmx:afterSettle", ({ target }) => {
  const form = target.matches(".cv-form") ? target : null;
  const box = form?.querySelector(".field > :is(input, textarea)");
  (box ?? target.querySelector(".cv-form [aria-invalid]"))?.focus();
  if (!form) openDrafts();
});

window.addEventListener("load", openDrafts);
