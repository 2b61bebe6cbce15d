// Makes a script call `boardgenTick` in every loop and function, and tell `boardgenGrown` of every push.
// Its lines stay where they are.
import { type AnyNode, parse } from "acorn";
import { full } from "acorn-walk";

/** Throws a SyntaxError that names its line. */
export function instrument(source: string): string {
  const [opening, closing] = [new Map<number, string>(), new Map<number, string>()];
  // The walk comes to inner nodes first, so what is added later has to go outside.
  const wrap = ({ start, end }: { start: number; end: number }, before: string, after: string): void => {
    opening.set(start, before + (opening.get(start) ?? ""));
    closing.set(end, (closing.get(end) ?? "") + after);
  };

  full(parse(source, { ecmaVersion: "latest", allowReturnOutsideFunction: true }), (walked) => {
    const node = walked as AnyNode;
    switch (node.type) {
      case "ForStatement":
      case "ForInStatement":
      case "ForOfStatement":
      case "WhileStatement":
      case "DoWhileStatement":
        return wrap(node.body, "{boardgenTick();", "}");
      case "FunctionDeclaration":
      case "FunctionExpression":
      case "ArrowFunctionExpression": {
        if (node.body.type !== "BlockStatement") return wrap(node.body, "(boardgenTick(),", ")");
        // "use strict" has to stay first.
        const first = node.body.body.find((statement) => !("directive" in statement));
        return first && wrap(first, ";boardgenTick();", "");
      }
      case "CallExpression": {
        const { callee } = node;
        const method = callee.type === "MemberExpression" && !callee.computed ? callee.property : undefined;
        const grows = method?.type === "Identifier" && ["push", "unshift"].includes(method.name);
        // A call around a part of `a?.b.push().c` would change where that stops.
        return grows && !source.slice(node.start, callee.end).includes("?.") && wrap(node, " boardgenGrown(", ")");
      }
    }
  });

  const added = (at: number): string => (closing.get(at) ?? "") + (opening.get(at) ?? "");
  return source.replace(/[^]/g, (unit, at: number) => added(at) + unit) + added(source.length);
}
