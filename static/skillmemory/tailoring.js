// The page comes back first, with the new copy in its list of downloads, and then the file.

document.addEventListener("htmx:afterSwap", () => document.getElementById("ready-file")?.click());
