// Notices that Python is about to overflow the browser's stack, which would kill it.
//
// A call through C, as by `sum` or `lru_cache`, takes room there that Python can neither see nor count.

/** What Python may need until it next asks, and for stopping. Each argument of a call takes 8 bytes. */
const RESERVE: undefined[] = Array.from({ length: 14_000 });
/** A trial is slow, so it is made only when Python's own stack in memory has grown by so many bytes. */
const STEP = 1024;

function hasReserve(): boolean {
  try {
    Reflect.apply(Function.prototype, null, RESERVE);
    return true;
  } catch {
    return false;
  }
}

/** Gives a test for one run. `pointer` is that of the stack in memory, which grows downwards. */
export function stackGuard(pointer: () => number): () => boolean {
  let tried = pointer() - 8 * STEP;
  return function isNearlyFull() {
    const now = pointer();
    if (now > tried - STEP) return false;
    tried = now;
    return !hasReserve();
  };
}
