// A tick shows at once, before the page comes back, and the list of jobs keeps its place.

const jobs = () => document.querySelector(".job-fits");
let scrolled = 0;

document.addEventListener("click", ({ target }) => {
  if (target.matches(".ticks .segments > button, .tick-box")) target.classList.add("saving");
});

// A tap that has to wait its turn confirms what was ticked then, whatever the page shows by now.
let ticked = [];

document.addEventListener("click", ({ target }) => {
  if (target.id !== "confirm-offers") return;
  ticked = [...document.querySelectorAll(".tick-box:not(.saving)")].map((box) => box.dataset.offer);
});

document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (detail.triggeringEvent?.submitter?.id === "confirm-offers") detail.parameters.offer = ticked;
});

document.addEventListener("htmx:afterRequest", () => {
  for (const button of document.querySelectorAll(".saving")) button.classList.remove("saving");
});

document.addEventListener("htmx:beforeSwap", () => (scrolled = jobs()?.scrollTop ?? 0));
document.addEventListener("htmx:afterSwap", () => jobs()?.scrollTo(0, scrolled));

// Coming back, on any device, opens at the card last touched. A reload keeps its own position.
const [arrival] = performance.getEntriesByType("navigation");
if (!location.hash && arrival?.type === "navigate") {
  const { resumeAt } = document.getElementById("interview").dataset;
  if (resumeAt) document.getElementById(resumeAt)?.scrollIntoView({ block: "center" });
}
