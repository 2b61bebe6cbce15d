// The functions, loops and calls of a file, from the parsers of the editor.
import type { Parser, SyntaxNode } from "@lezer/common";
import type { Code, Structure } from "../core";
import { extensionOf } from "./messages";

const PARSERS: Record<string, () => Promise<{ parser: Parser }>> = {
  py: () => import("@lezer/python"),
  js: () => import("@lezer/javascript"),
  cpp: () => import("@lezer/cpp"),
};

const PROSE = /Comment$|String$|CharLiteral/;
const FUNCTION = /^(Function(Definition|Declaration)|MethodDeclaration)$/;
/** These have the name of the variable that holds them. */
const LAMBDA = /^(ArrowFunction|FunctionExpression|LambdaExpression)$/;
const NAME = /^(VariableName|VariableDefinition|PropertyDefinition|(Field)?Identifier)$/;
const LOOP = /^((For|While|Do)Statement|ForRangeLoop)$/;
const BLOCK = /^(Body|Block|CompoundStatement)$/;

/** Its parts, without marks, keywords and comments. */
function children(node: SyntaxNode): SyntaxNode[] {
  const all = [];
  for (let child = node.firstChild; child; child = child.nextSibling) all.push(child);
  return all.filter(({ name }) => /^[A-Z]/.test(name) && !name.endsWith("Comment"));
}

const below = (node: SyntaxNode): SyntaxNode[] => [node, ...children(node).flatMap(below)];

/** For a language that the page cannot run, only the parameters of `solution` matter. */
function signatureOf(file: Code): Structure {
  const list = /\bsolution\s*\(([^)]*)\)/.exec(file.source)?.[1];
  // Go has the name before the type, and so have Kotlin and Swift, with a colon.
  const nameIn = (text: string): string | undefined =>
    (/(\w+)\s*:/.exec(text) ?? (extensionOf(file) === "go" ? /(\w+)/ : /(\w+)(?:\s*\[\w*\])*$/).exec(text.trim()))?.[1];
  const names = (list ?? "").split(",").flatMap((it) => nameIn(it) ?? []);
  // C passes the lengths of an array after it.
  const parameters = names.filter((name) => extensionOf(file) !== "c" || !/_(len|rows|cols)$/.test(name));
  return { functions: list ? [{ name: "solution", parameters, lines: [1, 1] }] : [], loops: [], calls: [] };
}

export async function withStructure(file: Code): Promise<Code> {
  const load = PARSERS[extensionOf(file)];
  if (!load) return { ...file, structure: signatureOf(file) };
  const { parser } = await load();
  const nodes: SyntaxNode[] = [];
  const characters = file.source.split("");
  parser.parse(file.source).iterate({
    enter({ node, name, from, to }) {
      nodes.push(node);
      if (PROSE.test(name)) characters.fill(" ", from, to);
    },
  });
  const code = characters.join("");
  const textOf = ({ from, to }: { from: number; to: number }): string => code.slice(from, to);
  const lineAt = (offset: number): number => file.source.slice(0, offset).split("\n").length;
  // A block of Python ends only where the next statement starts.
  const linesOf = (it: SyntaxNode): [number, number] => [
    lineAt(it.from),
    lineAt(it.from + textOf(it).trimEnd().length),
  ];
  const isName = (node: SyntaxNode): boolean => NAME.test(node.name);

  const structure: Structure = { functions: [], loops: [], calls: [] };
  for (const node of nodes) {
    if (FUNCTION.test(node.name) || LAMBDA.test(node.name)) {
      const holder = node.parent?.name === "ArgList" ? undefined : node.parent && children(node.parent);
      const name = (LAMBDA.test(node.name) ? holder?.filter((it) => it.to <= node.from).reverse() : below(node))?.find(
        isName,
      );
      const list = below(node).find((it) => /^Param(eter)?List$/.test(it.name));
      const named = (list ? children(list) : []).filter((it) => !/Equals|AssignOp/.test(it.prevSibling?.name ?? ""));
      const parameters = named.flatMap((it) => (it.name === "TypeDef" ? [] : (below(it).find(isName) ?? [])));
      if (name)
        structure.functions.push({ name: textOf(name), parameters: parameters.map(textOf), lines: linesOf(node) });
    } else if (LOOP.test(node.name)) {
      const parts = children(node);
      const isDo = node.name === "DoStatement";
      const body = parts.find((it) => BLOCK.test(it.name)) ?? parts.at(isDo ? 0 : -1) ?? node;
      const head = textOf(isDo ? { from: body.to, to: node.to } : { from: node.from, to: body.from });
      const statements = (BLOCK.test(body.name) ? children(body) : [body]).map(textOf);
      structure.loops.push({ lines: linesOf(node), head: head.trim().replace(/\s+/g, " "), statements });
    } else if (node.name === "CallExpression") {
      const name = /[\p{L}\p{N}_]+$/u.exec(textOf(node.firstChild ?? node))?.[0];
      if (name) structure.calls.push([name, lineAt(node.from)]);
    }
  }
  return { ...file, structure };
}
