/** Not everything that is thrown is an Error. */
export function inWords(error: unknown): string {
  if (typeof error !== "object" || error === null) return String(error);
  return "message" in error ? String(error.message) : JSON.stringify(error);
}

/** Whether a C++ compiler's first error is in the syntax, which no other compiler or dialect would take. */
export function isSyntaxError(printed: string): boolean {
  return /error: (.*)/.exec(printed)?.[1]?.startsWith("expected") ?? false;
}
