// Only once the account is gone, so that a mistyped password costs no draft.

const prefix = document.querySelector("[data-deleted-drafts]").dataset.deletedDrafts;

for (const store of [localStorage, sessionStorage]) {
  const own = Object.keys(store).filter((key) => key.startsWith(prefix));
  own.forEach((key) => store.removeItem(key));
}
