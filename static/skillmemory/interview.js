// A tick shows at once, before the page comes back, and the list of jobs keeps its place.

const jobs = () => document.querySelector(".job-fits");
let scrolled = 0;

document.addEventListener("click", ({ target }) => {
  if (target.matches(".ticks .segments > button")) target.classList.add("saving");
});

document.addEventListener("htmx:afterRequest", () => {
  for (const button of document.querySelectorAll(".saving")) button.classList.remove("saving");
});

document.addEventListener("htmx:beforeSwap", () => (scrolled = jobs()?.scrollTop ?? 0));
document.addEventListener("htmx:afterSwap", () => jobs()?.scrollTo(0, scrolled));
