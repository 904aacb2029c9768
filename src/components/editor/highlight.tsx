import type { ComponentChildren, VNode } from 'preact';
import { parse } from 'sugar-high/core';
import * as typescript from 'sugar-high/lang/typescript';

/** Longer texts stay plain, so that typing in them stays quick. */
const MAX_COLOURED_LENGTH = 20_000;
const COLOURED = new Set(['keyword', 'string', 'class', 'comment']);

/** Each line of `code`, coloured. */
export function highlightLines(code: string): ComponentChildren[] {
  const plain = code.split('\n');
  if (code.length > MAX_COLOURED_LENGTH) return plain;
  const { lines } = parse(code, typescript);
  return plain.map((text, index) => {
    const tokens = lines[index]?.tokens ?? [];
    // This is drawn under the caret, so it must be the very text, however broken the code is.
    if (tokens.map(({ value }) => value).join('') !== text) return text;
    // Plain tokens are joined, which leaves a fraction of the nodes to hydrate and lay out.
    const parts: (string | VNode)[] = [];
    for (const { type, value } of tokens) {
      if (COLOURED.has(type)) parts.push(<span data-token={type}>{value}</span>);
      else parts.push(typeof parts.at(-1) === 'string' ? `${parts.pop() as string}${value}` : value);
    }
    return parts;
  });
}
