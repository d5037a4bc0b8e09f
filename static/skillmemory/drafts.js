// Nothing typed is lost. A form with `data-draft` is kept in this browser until the server has it,
// so it outlives an expired sign-in. With `data-autosave`, it is also sent as a draft.

import { csrfToken } from "./csrf.js";
import { showTrouble } from "./trouble.js";

const PAUSE_MS = 600;
const RETRY_MS = 5000;
const page = document.body.dataset;
const unsent = new Map();
let sending = Promise.resolve();
let isPaused = false;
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
  delete values.other;
  return values;
}

function formFor(key) {
  return document.querySelector(`form[data-draft="${key}"]`);
}

function showStatus(key, text) {
  const status = formFor(key)?.querySelector("[data-draft-status]");
  if (status) status.textContent = text;
}

function store(key, values) {
  storage((all) => all.setItem(page.drafts + key, JSON.stringify(values)));
}

function keep(form) {
  const key = form.dataset.draft;
  const values = valuesOf(form);
  form.classList.add("edited");
  store(key, values);
  if (form.dataset.autosave) {
    showStatus(key, "");
    unsent.set(key, { url: form.dataset.autosave, values });
    flushAfter(PAUSE_MS);
  }
}

async function send(key, draft) {
  // What this tab last loaded or sent, which the server may therefore overwrite.
  const { seen, seen_stance } = formFor(key)?.elements ?? {};
  const body = new URLSearchParams(draft.values);
  for (const field of [seen, seen_stance]) if (field) body.set(field.name, field.value);
  const response = await fetch(draft.url, {
    method: "POST",
    headers: { "X-CSRFToken": csrfToken() },
    body,
    redirect: "error",
  }).catch(() => null);
  // The job was deleted, or the answer forgotten, in another tab.
  const isRefused = [404, 409].includes(response?.status);
  if (response?.status === 404) showTrouble(response.status);
  if (!response || response.status >= 500) flushAfter(RETRY_MS);
  if (!response?.ok && !isRefused) return showStatus(key, page.textLocal);
  const preview = await response.text();
  if (seen && !isRefused) seen.value = draft.values.text;
  if (seen_stance && !isRefused) seen_stance.value = draft.values.stance ?? "";
  if (unsent.get(key) !== draft) return seen && store(key, valuesOf(seen.form));
  unsent.delete(key);
  discard(key);
  if (isRefused) return showStatus(key, page.textRefused);
  showStatus(key, draft.values.text || draft.values.stance ? page.textSaved : "");
  const place = formFor(key)?.querySelector("[data-preview]");
  if (!place) return;
  place.innerHTML = preview;
  if (place.querySelector(".notice")) place.closest("details")?.setAttribute("open", "");
}

function flushAfter(delay) {
  clearTimeout(timer);
  timer = setTimeout(flush, delay);
}

export function flush() {
  clearTimeout(timer);
  if (!isPaused) {
    sending = sending.then(() => Promise.all([...unsent].map(([key, draft]) => send(key, draft))));
  }
  return sending;
}

/** Send every draft, then hold new ones here until the request has redrawn the page. */
export async function whilePaused(request) {
  const sent = flush();
  isPaused = true;
  try {
    await sent;
    await request();
  } finally {
    isPaused = false;
    flushAfter(PAUSE_MS);
  }
}

export function areUnsent() {
  return unsent.size > 0;
}

export function isKept(key) {
  return Boolean(storage((store) => store.getItem(page.drafts + key)));
}

export function discard(key) {
  storage((store) => store.removeItem(page.drafts + key));
}

/** `changedUrl` is the request that drew this page, if any. */
export function restore(changedUrl = "") {
  for (const marker of document.querySelectorAll("[data-saved-drafts]")) {
    marker.dataset.savedDrafts.split(" ").forEach(discard);
    delete marker.dataset.savedDrafts;
  }
  for (const form of document.querySelectorAll("form[data-draft]")) {
    const kept = storage((store) => JSON.parse(store.getItem(page.drafts + form.dataset.draft)));
    const { autosave } = form.dataset;
    // A page that answers a submit already holds that text, and perhaps a newer base revision.
    if (!kept || (!autosave && form.querySelector("[role=alert]"))) continue;
    // This tab's own change to a question is no conflict with what it goes on to type there.
    if (autosave && changedUrl.startsWith(autosave.replace(/[^/]+\/$/, ""))) delete kept.base;
    // The server has had this choice, and may have had a later one.
    if (kept.seen_stance === (kept.stance ?? "")) {
      delete kept.stance;
      delete kept.seen_stance;
    }
    refill(form, kept);
  }
}

function refill(form, kept) {
  const shown = valuesOf(form);
  // Radio buttons have no value until one is chosen.
  const isField = (name) => name in shown || form.elements[name]?.[0]?.type === "radio";
  const differing = Object.keys(kept).filter((name) => isField(name) && shown[name] !== kept[name]);
  differing.forEach((name) => (form.elements[name].value = kept[name]));
  if (form.dataset.autosave) keep(form);
  if (!differing.length) return;
  form.closest("details")?.setAttribute("open", "");
  if (!form.dataset.autosave) offerToDiscard(form, shown);
}

function offerToDiscard(form, shown) {
  const notice = document.getElementById("restored").content.firstElementChild.cloneNode(true);
  notice.querySelector("button").addEventListener("click", () => {
    form.reset();
    Object.entries(shown).forEach(([name, value]) => (form.elements[name].value = value));
    discard(form.dataset.draft);
    notice.remove();
  });
  form.prepend(notice);
}

function clearAll() {
  storage((store) => {
    const own = Object.keys(store).filter((key) => key.startsWith(page.drafts));
    own.forEach((key) => store.removeItem(key));
  });
}

document.addEventListener("input", ({ target }) => {
  if (target.form?.dataset.draft) keep(target.form);
});
document.addEventListener("submit", ({ target }) => {
  if ("clearsDrafts" in target.dataset) clearAll();
});
document.addEventListener("visibilitychange", flush);
window.addEventListener("online", flush);
