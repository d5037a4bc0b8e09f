// Nothing typed is lost. A form with `data-draft` is kept in this browser until the server has it,
// so it outlives an expired sign-in. With `data-autosave`, it is also sent as a draft.

import { csrfToken } from "./csrf.js";

const PAUSE_MS = 600;
const page = document.body.dataset;
const unsent = new Map();
let sending = Promise.resolve();
let timer;

function storage(action) {
  try {
    return action(localStorage);
  } catch {
    return null; // Storage can be full or switched off; the server's draft still works.
  }
}

function valuesOf(form) {
  const values = Object.fromEntries(new FormData(form));
  delete values.csrfmiddlewaretoken;
  return values;
}

function formFor(key) {
  return document.querySelector(`form[data-draft="${key}"]`);
}

function showStatus(key, text) {
  const status = formFor(key)?.querySelector("[data-draft-status]");
  if (status) status.textContent = text;
}

function keep(form) {
  const key = form.dataset.draft;
  const values = valuesOf(form);
  form.classList.add("edited");
  storage((store) => store.setItem(page.drafts + key, JSON.stringify(values)));
  if (form.dataset.autosave) {
    showStatus(key, "");
    unsent.set(key, { url: form.dataset.autosave, values });
    clearTimeout(timer);
    timer = setTimeout(flush, PAUSE_MS);
  }
}

async function send(key, draft) {
  const response = await fetch(draft.url, {
    method: "POST",
    headers: { "X-CSRFToken": csrfToken() },
    body: new URLSearchParams(draft.values),
    redirect: "error",
  }).catch(() => null);
  if (!response?.ok) return showStatus(key, page.textLocal);
  const preview = await response.text();
  if (unsent.get(key) !== draft) return;
  unsent.delete(key);
  storage((store) => store.removeItem(page.drafts + key));
  showStatus(key, draft.values.text ? page.textSaved : "");
  const place = formFor(key)?.querySelector("[data-preview]");
  if (place) place.innerHTML = preview;
}

/** Resolves once every unsent draft has been tried, in order. */
export function flush() {
  clearTimeout(timer);
  sending = sending.then(() => Promise.all([...unsent].map(([key, draft]) => send(key, draft))));
  return sending;
}

export function hasUnsent() {
  return unsent.size > 0;
}

export function restore() {
  for (const form of document.querySelectorAll("form[data-draft]")) {
    const kept = storage((store) => JSON.parse(store.getItem(page.drafts + form.dataset.draft)));
    // A page that answers a submit already holds that text, and perhaps a newer base revision.
    if (!kept || (!form.dataset.autosave && form.querySelector("[role=alert]"))) continue;
    for (const [name, value] of Object.entries(kept)) {
      if (form.elements[name]) form.elements[name].value = value;
    }
    form.closest("details")?.setAttribute("open", "");
    keep(form);
  }
}

function clearAll() {
  storage((store) => {
    const own = Object.keys(store).filter((key) => key.startsWith(page.drafts));
    own.forEach((key) => store.removeItem(key));
  });
}

for (const key of page.savedDrafts.split(" ")) {
  storage((store) => store.removeItem(page.drafts + key));
}

document.addEventListener("input", ({ target }) => {
  if (target.form?.dataset.draft) keep(target.form);
});
document.addEventListener("submit", ({ target }) => {
  if ("clearsDrafts" in target.dataset) clearAll();
});
document.addEventListener("visibilitychange", flush);
window.addEventListener("online", flush);
