// A language model's wording replaces the playbook's as it arrives, except on a card in use.

const PAUSE_MS = 2000;
const MOST_LOOKS = 90;
let timer;

function isInUse(form) {
  const box = form.elements.text;
  return box === document.activeElement || box.value !== "";
}

function show(wording) {
  const shown = document.getElementById(wording.id);
  if (!shown || shown.querySelector("[name=saw_proposal]")) return;
  if (!isInUse(shown.closest("form"))) shown.replaceWith(wording);
}

async function look(url, looksLeft) {
  const response = await fetch(url, { redirect: "error" }).catch(() => null);
  if (!response?.ok) return;
  const news = new DOMParser().parseFromString(await response.text(), "text/html");
  news.querySelectorAll(".wording").forEach(show);
  if (news.querySelector("[data-awaiting]")) watch(looksLeft - 1);
}

function watch(looksLeft = MOST_LOOKS) {
  clearTimeout(timer);
  const url = document.querySelector("[data-wordings]")?.dataset.wordings;
  if (url && looksLeft) timer = setTimeout(look, PAUSE_MS, url, looksLeft);
}

document.addEventListener("htmx:afterSwap", () => watch());
watch();
