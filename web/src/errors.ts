/** Not everything that is thrown is an Error. */
export function inWords(error: unknown): string {
  if (typeof error !== "object" || error === null) return String(error);
  return "message" in error ? String(error.message) : JSON.stringify(error);
}
