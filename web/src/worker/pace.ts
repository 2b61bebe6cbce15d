// When to read the clock and to signal, while Python runs. It asks for a signal by its steps, and not by the time.

/** The usual number of steps between two asks. */
const STEPS_PER_ASK = 50;
/** While the steps are quick, the clock is read once in so many asks. */
const MOST_ASKS_PER_LOOK = 32;
const QUICK_MILLISECONDS = 2;

export class Pace {
  private asks = 0;
  private asksPerLook = 1;
  private lastLook = 0;
  private asksWhileDue = 0;

  /** For a sample it must ask at every step, or the line with the most steps would win over the slowest. */
  constructor(readonly asksAtEveryStep: boolean) {}

  isTimeToLook(): boolean {
    if (this.asksAtEveryStep) return true;
    if (++this.asks < this.asksPerLook) return false;
    const now = performance.now();
    this.asksPerLook = now - this.lastLook < QUICK_MILLISECONDS ? Math.min(2 * this.asks, MOST_ASKS_PER_LOOK) : 1;
    [this.asks, this.lastLook] = [0, now];
    return true;
  }

  /** The handler needs some steps to itself, or it would be interrupted without end. */
  isTimeToSignal(isDue: boolean): boolean {
    this.asksWhileDue = isDue ? this.asksWhileDue + 1 : 0;
    return this.asksAtEveryStep ? this.asksWhileDue % STEPS_PER_ASK === 1 : isDue;
  }
}
