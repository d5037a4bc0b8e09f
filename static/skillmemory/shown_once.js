// For a page that shows a secret once.

// A history entry that has been replaced is reloaded with GET, so nothing is made twice.
history.replaceState(null, "", document.querySelector("[data-reloads-as]").dataset.reloadsAs);

document.addEventListener("click", async ({ target }) => {
  if (!target.dataset.copies) return;
  const source = document.getElementById(target.dataset.copies);
  try {
    await navigator.clipboard.writeText(source.textContent);
    target.textContent = target.dataset.done;
  } catch {
    // Browsers keep the clipboard from pages on plain HTTP, so the person copies it themselves.
    source.closest("details")?.setAttribute("open", "");
    getSelection().selectAllChildren(source);
  }
});
