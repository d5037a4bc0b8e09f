// For a page that shows a secret once.

import "./copying.js";

// A history entry that has been replaced is reloaded with GET, so nothing is made twice.
history.replaceState(null, "", document.querySelector("[data-reloads-as]").dataset.reloadsAs);
