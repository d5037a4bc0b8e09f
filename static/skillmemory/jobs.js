// Ticks belong to the browser tab, so that they outlast paging, filtering and polling.

const form = document.getElementById("selection");
const bar = document.getElementById("selection-bar");
const most = Number(form.dataset.most);
const key = `${document.body.dataset.drafts}picked-jobs`;
const boxes = () => [...form.querySelectorAll("[type=checkbox][name=posting]")];
const split = (ids) => (ids ? ids.split(",") : []);

let picked = new Set();

function recall() {
  try {
    return split(sessionStorage.getItem(key));
  } catch {
    return [...picked];
  }
}

function pick(ids) {
  picked = new Set([...new Set(ids)].slice(0, most));
  try {
    sessionStorage.setItem(key, [...picked].join());
  } catch {
    // Without storage, the ticks last until the page is left.
  }
  draw();
}

function draw() {
  const elsewhere = new Set(picked);
  for (const box of boxes()) box.checked = elsewhere.delete(box.value);
  document.getElementById("picked-elsewhere").replaceChildren(...[...elsewhere].map(hiddenInput));
  document.getElementById("selection-full").hidden = picked.size < most;
  bar.classList.toggle("has-picks", picked.size > 0);
  for (const label of bar.querySelectorAll("[data-many]")) {
    const { one, many } = label.dataset;
    const text = picked.size === 1 ? one : many.replace("{count}", picked.size);
    if (label.textContent !== text) label.textContent = text;
  }
}

function hiddenInput(value) {
  return Object.assign(document.createElement("input"), { type: "hidden", name: "posting", value });
}

function drop(ids) {
  pick([...picked].filter((id) => !ids.includes(id)));
}

async function dropDeleted() {
  const asked = [...picked];
  if (!asked.length) return;
  const response = await fetch(`${location.pathname}?picked=${asked}`);
  const kept = (await response.json()).picked.map(String);
  drop(asked.filter((id) => !kept.includes(id)));
}

form.addEventListener("change", ({ target }) => {
  if (target.checked) pick([...picked, target.value]);
  else drop([target.value]);
});

form.addEventListener("click", ({ target }) => {
  const choice = target.dataset.pick;
  if (choice === "none") pick([]);
  else if (choice === "page") pick([...picked, ...boxes().map((box) => box.value)]);
  else if (choice) pick(split(target.closest("[data-best]").dataset.best).slice(0, Number(choice)));
});

// A poll must not move a row from under the pointer, nor rank for a tab that nobody sees.
form.addEventListener("htmx:beforeRequest", (event) => {
  const isAiming = matchMedia("(hover)").matches && form.querySelector(".ranked :is(input, a):hover");
  if (document.hidden || isAiming) event.preventDefault();
});

document.addEventListener("htmx:afterSwap", ({ detail }) => {
  draw();
  if (detail.requestConfig.elt.id !== "job-filters") return;
  document.getElementById("announcement").textContent = document.getElementById("found").textContent;
});

window.addEventListener("pageshow", () => {
  pick(recall());
  dropDeleted().catch(() => {});
});
