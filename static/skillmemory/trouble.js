// Say why a request failed. Trying again is no use once its subject is gone.

const toast = document.getElementById("trouble");
const usual = toast.textContent;

export function showTrouble(status, reason = "") {
  toast.textContent = status === 404 ? toast.dataset.gone : reason || usual;
  toast.hidden = false;
}

export function hideTrouble() {
  toast.hidden = true;
}
