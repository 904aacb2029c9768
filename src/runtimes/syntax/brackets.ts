import type { Piece } from './scan.js';

const [OPENERS, CLOSERS] = ['([{', ')]}'];

interface Bracket {
  mark: string;
  start: number;
  /** Counted from any number: only differences matter. */
  line: number;
  /** The indentation of the line on which its statement begins. */
  indent: number;
  /** Whether it is the first, or the last, character of its line. */
  first: boolean;
  last: boolean;
}

function bracketsWithLayout(text: string, pieces: readonly Piece[]): Bracket[] {
  const lines = text.split('\n');
  let [line, lineStart, indent, codeEnd] = [-1, 0, 0, 0];
  let nextLineStart = 0;
  return pieces
    .filter(({ kind }) => kind === 'bracket')
    .map(({ start }) => {
      while (start >= nextLineStart) {
        const content = lines[++line]!;
        [lineStart, nextLineStart] = [nextLineStart, nextLineStart + content.length + 1];
        [indent, codeEnd] = [content.length - content.trimStart().length, content.trimEnd().length];
      }
      const column = start - lineStart;
      return {
        mark: text[start]!,
        start,
        line,
        indent,
        first: column === indent,
        last: column + 1 === codeEnd,
      };
    });
}

/**
 * The bracket that has no partner. Pairing alone blames the outermost one, since each closer
 * is taken by the opener nearest to it; the indentation shows where the pairs first go wrong.
 */
export function unpairedBracket(text: string, pieces: readonly Piece[]): Bracket | undefined {
  const brackets = bracketsWithLayout(text, pieces);
  const count = (wanted: string): number => brackets.filter(({ mark }) => mark === wanted).length;
  const surplus = [...OPENERS].map((opener, kind) => count(opener) - count(CLOSERS[kind]!));
  if (surplus.every((extra) => extra === 0)) return undefined;

  const open: Bracket[] = [];
  let closedLast: { opener: Bracket; closer: Bracket } | undefined;
  for (const bracket of brackets) {
    const kind = CLOSERS.indexOf(bracket.mark);
    if (kind < 0) {
      // In `b) {`, the block belongs to the line on which the parenthesis opened.
      if (closedLast?.closer.line === bracket.line)
        bracket.indent = Math.min(bracket.indent, closedLast.opener.indent);
      open.push(bracket);
      continue;
    }
    const opener = open.pop();
    if (!opener) return bracket;
    if (opener.mark !== OPENERS[kind]) return surplus[OPENERS.indexOf(opener.mark)]! > 0 ? opener : bracket;
    if (opener.line === bracket.line) continue;
    if (surplus[kind]! > 0 && bracket.first && bracket.indent < opener.indent) return opener;
    if (surplus[kind]! < 0 && opener.last && bracket.indent > opener.indent) return bracket;
    closedLast = { opener, closer: bracket };
  }
  return open.pop();
}
