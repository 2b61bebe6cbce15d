// What the views have in common.

export interface View {
  element: HTMLElement;
  /** Called whenever the view is entered or the problem changes, with the settings of the address. */
  show(problem: string, settings: URLSearchParams): void;
}

/** Puts a view's settings into the address, so that a link or a reload restores them. */
export function keepInAddress(view: string, settings: Record<string, string>): void {
  history.replaceState(null, "", `#${view}?${new URLSearchParams(settings)}`);
}

/** Below 2^32, as on the command line. */
export function freshSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}
