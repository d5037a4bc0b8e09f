// Names for the parts that Django's scripts add to a form.

// Select2 hides a labelled <select> behind parts of its own, and gives them no name.
function nameParts(select) {
  const name = select.labels[0]?.textContent ?? "";
  const box = select.nextElementSibling;
  // Its list of chosen items holds a "clear" button too, which is no item.
  box.querySelector("ul.select2-selection__rendered")?.setAttribute("role", "presentation");
  for (const place of [box, ...document.querySelectorAll(".select2-dropdown")]) {
    for (const part of place.querySelectorAll("[role=combobox], [role=textbox], [role=listbox], input")) {
      part.removeAttribute("aria-labelledby");
      part.setAttribute("aria-label", name);
    }
  }
}

// Its open list is put at the end of the page, outside every landmark.
function tieList(select) {
  const list = document.querySelector(".select2-dropdown");
  const box = select.nextElementSibling.querySelector("[role=combobox]");
  box.setAttribute("aria-controls", list.querySelector("[role=listbox]").id);
  list.parentElement.role = "region";
  list.parentElement.ariaLabel = select.labels[0]?.textContent;
  nameParts(select);
}

window.addEventListener("load", () => {
  document.querySelectorAll(".help-tooltip[aria-label]").forEach((icon) => (icon.role = "img"));
  for (const select of document.querySelectorAll("select.admin-autocomplete")) {
    django.jQuery(() => nameParts(select));
    django.jQuery(select).on("select2:open", () => tieList(select));
  }
});
