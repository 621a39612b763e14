/** The page brings its own tokens, so that asking twice for a seat never takes two. */
export function newToken(): string {
  // Unlike randomUUID, getRandomValues is there on plain http.
  const bytes = crypto.getRandomValues(new Uint8Array(18));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
