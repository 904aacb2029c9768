import type { Message } from '../../core/finding.js';
import { unpairedBracket } from './brackets.js';
import { CURLY_QUOTE, type Piece, scan } from './scan.js';

/** A slip of typing or pasting, and the index in the text where it is. */
export interface Slip {
  start: number;
  cause: Message;
}

const AFTER_OPENING_BACKTICK = /^(?:[\p{L}\d]|\$\{)/u;
const BEFORE_OPENING_BACKTICK = /(?:[(=[]|[,:?+] |= |=> |return )`$/;

/**
 * Whether a piece lacks its closing mark. The start of the next comment or template can pass for one, so those that
 * span lines are suspect.
 */
function lacksItsEnd(text: string, { kind, start, end, closed }: Piece): boolean {
  if (!closed) return true;
  const content = text.slice(start, end);
  if (kind === 'comment') return /\n[ \t]{0,80}\/\*/.test(content);
  if (kind !== 'template' || !content.includes('\n')) return false;
  return (
    AFTER_OPENING_BACKTICK.test(text.slice(end, end + 2)) || BEFORE_OPENING_BACKTICK.test(content.slice(-8))
  );
}

function slipIn(text: string, piece: Piece): string | undefined {
  const { kind, start, end } = piece;
  if (kind === 'curly-quote') return 'curly-quote';
  if (!lacksItsEnd(text, piece)) return undefined;
  return kind === 'string' && CURLY_QUOTE.test(text.slice(start, end)) ? 'curly-quote' : `open-${kind}`;
}

/** What is wrong with a text that does not parse, where a parser notices only later and names something else. */
export function findSlip(text: string): Slip | undefined {
  const pieces = scan(text);
  const fence = pieces.find(({ kind }) => kind === 'fence');
  if (fence) return { start: fence.start, cause: { key: 'ensayo.syntax.fence' } };
  for (const piece of pieces) {
    const slip = slipIn(text, piece);
    if (slip) return { start: piece.start, cause: { key: `ensayo.syntax.${slip}` } };
  }
  const bracket = unpairedBracket(text, pieces);
  if (!bracket) return undefined;
  const { start, mark } = bracket;
  const key = '([{'.includes(mark) ? 'ensayo.syntax.open-bracket' : 'ensayo.syntax.stray-bracket';
  return { start, cause: { key, values: { mark } } };
}

/** The index of the last code before `index`, past any white space and comments. */
export function codeBefore(text: string, index: number): number {
  let end = text.slice(0, index).trimEnd().length;
  for (const piece of scan(text).reverse()) {
    if (piece.kind !== 'comment' || piece.start >= end || piece.end < end) continue;
    end = text.slice(0, piece.start).trimEnd().length;
  }
  return Math.max(0, end - 1);
}
