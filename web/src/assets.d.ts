// What the bundler provides beside TypeScript.

declare module "*.py" {
  const text: string;
  export default text;
}

declare module "*.h" {
  const text: string;
  export default text;
}

declare module "*.inc" {
  const text: string;
  export default text;
}

/** By language, what the core said to the question `start` during the build. */
declare module "boardgen:start" {
  const start: Record<"en" | "ko", { words: Record<string, string>; problems: import("./core").Problem[] }> & {
    listed: [name: string, number: number, title: string][];
  };
  export default start;
}

/** The files of `web/examples/`, by name. */
declare module "boardgen:examples" {
  const examples: Record<string, string>;
  export default examples;
}

declare module "*/solution-file.cjs" {
  export function asScript(source: string): string;
  export class SolutionFile {
    constructor(host: object, source: string);
    print(text: string): void;
    run(request: string, count: number, skipsTrialCalls: boolean): [string, string?, number[]?];
    linesOf(error: Error): number[];
    clean(): boolean;
  }
}
