// A button with data-copy copies the text of the element that it names.

document.addEventListener("click", async ({ target }) => {
  const source = document.getElementById(target.dataset.copy);
  if (!source) return;
  try {
    await navigator.clipboard.writeText(source.textContent);
    target.textContent = target.dataset.done;
  } catch {
    // Browsers keep the clipboard from pages on plain HTTP, so the person copies it themselves.
    source.closest("details")?.setAttribute("open", "");
    getSelection().selectAllChildren(source);
  }
});
