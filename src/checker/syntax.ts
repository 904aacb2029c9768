import { shorten } from '../core/inspect.js';
import ts from '../vendor/typescript.js';

export function parse(path: string, text: string): ts.SourceFile {
  return ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true);
}

/** A node and all within it, outermost first. */
export function nodesIn(root: ts.Node): ts.Node[] {
  const nodes = [root];
  for (const node of nodes) node.forEachChild((child) => void nodes.push(child));
  return nodes;
}

export function containsPosition(node: ts.Node, position: number): boolean {
  return node.pos <= position && position < node.end;
}

export function nodeAt(node: ts.Node, position: number): ts.Node {
  return (
    node.forEachChild((child) => (containsPosition(child, position) ? nodeAt(child, position) : undefined)) ??
    node
  );
}

export function isCastToAny(node: ts.Node): boolean {
  return ts.isAssertionExpression(node) && node.type.kind === ts.SyntaxKind.AnyKeyword;
}

/** The line of a position, counted from 0. */
export function lineOf(file: ts.SourceFile, position: number): number {
  return file.getLineAndCharacterOfPosition(position).line;
}

/** A stack whose one frame is this place, which is how a finding names a line. */
export function stackAt(file: ts.SourceFile, position: number): string {
  return `at ${file.fileName.slice(1)}:${lineOf(file, position) + 1}`;
}

export function oneLine(text: string, length = 200): string {
  return shorten(text.replace(/\s+/g, ' ').trim(), length);
}

/** Puts `filler` in place of each node, and keeps every line where it was. */
export function replaceNodes(file: ts.SourceFile, nodes: readonly ts.Node[], filler: string): string {
  let { text } = file;
  for (const node of nodes.toSorted((a, b) => b.pos - a.pos)) {
    const start = node.getStart();
    text =
      text.slice(0, start) +
      filler +
      text.slice(start, node.end).replace(/[^\n]/g, '') +
      text.slice(node.end);
  }
  return text;
}
