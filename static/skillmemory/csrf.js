// Signing in rotates the token, perhaps in another tab, so it is read afresh for each request.
export function csrfToken() {
  const prefix = `${document.body.dataset.csrfCookie}=`;
  const cookie = document.cookie.split("; ").find((pair) => pair.startsWith(prefix));
  return cookie?.slice(prefix.length) ?? "";
}
