// All that we use of Sucrase, its parser's own modules included. Node cannot load those, so the build bundles this file.
import { transform, type Transform } from 'sucrase/dist/esm/index.js';
import { parse } from 'sucrase/dist/esm/parser/index.js';
import { IdentifierRole, isDeclaration, nextToken } from 'sucrase/dist/esm/parser/tokenizer/index.js';
import State from 'sucrase/dist/esm/parser/tokenizer/state.js';
import { TokenType } from 'sucrase/dist/esm/parser/tokenizer/types.js';
import { initParser, state } from 'sucrase/dist/esm/parser/traverser/base.js';
import { parseStatement } from 'sucrase/dist/esm/parser/traverser/statement.js';

export interface Token {
  text: string;
  start: number;
  end: number;
  /** `use` and `declaration` name a variable. `syntax` is a keyword or a mark, never the same letters as a name or a text. */
  kind: 'use' | 'declaration' | 'syntax' | 'postfix' | 'other';
}

/** `pos` is the index in the text at which the parser gave up. */
export interface ParseError {
  message: string;
  pos?: number;
}

/** The parser tries one reading and goes back to try another, which in nested code takes exponential time. */
const REREAD_LIMIT = 4_000_000;
/** Going back costs as much as reading this many characters, and more after making an error. */
const [COST_OF_RETURN, COST_OF_ERROR] = [10, 200];
const NOT_SYNTAX = new Set([TokenType.name, TokenType.string, TokenType.template, TokenType.regexp]);

export class TooMuchRereading extends Error {}

let reread = 0;
let furthestError: ParseError | undefined;

const goBack = Reflect.get(State.prototype, 'restoreFromSnapshot');
State.prototype.restoreFromSnapshot = function (snapshot) {
  const error = this.error as ParseError | null;
  if ((error?.pos ?? -1) > (furthestError?.pos ?? -1)) furthestError = error!;
  reread += Math.max(0, (error?.pos ?? this.pos) - snapshot.pos) + (error ? COST_OF_ERROR : COST_OF_RETURN);
  if (reread > REREAD_LIMIT) throw new TooMuchRereading();
  goBack.call(this, snapshot);
};

/** When every reading fails, Sucrase reports the last one tried. The one that got furthest is the one that was meant. */
function bounded<Result>(read: () => Result): Result {
  [reread, furthestError] = [0, undefined];
  try {
    return read();
  } catch (error) {
    const furthest = furthestError as ParseError | undefined;
    throw furthest && furthest.pos! > ((error as ParseError).pos ?? Infinity) ? furthest : error;
  }
}

/** Keeps every statement on its line. JSX becomes calls to the package `jsx`. Throws a `ParseError` or `TooMuchRereading`. */
export function transformed(code: string, kind: Transform, jsx?: string): string {
  const transforms: Transform[] = jsx ? [kind, 'jsx'] : [kind];
  const ofJsx = { jsxRuntime: 'automatic', jsxImportSource: jsx, production: true } as const;
  return bounded(() => transform(code, { transforms, disableESTransforms: true, ...ofJsx }).code);
}

/** The tokens of JavaScript, or of the dialect named. Throws if it does not parse. */
export function tokensOf(code: string, { typescript = false, jsx = false } = {}): Token[] {
  return bounded(() => parse(code, jsx, typescript, false)).tokens.map((token) => {
    const { start, end, type, identifierRole } = token;
    let kind: Token['kind'] = NOT_SYNTAX.has(type) ? 'other' : 'syntax';
    if (identifierRole === IdentifierRole.Access) kind = 'use';
    else if (isDeclaration(token)) kind = 'declaration';
    else if (type === TokenType.postIncDec) kind = 'postfix';
    return { text: code.slice(start, end), start, end, kind };
  });
}

/** The index just past the statement that begins at `start`, in JavaScript that is known to parse. */
export function statementEnd(code: string, start: number): number {
  return bounded(() => {
    initParser(code, false, false, false);
    state.pos = start;
    nextToken();
    parseStatement(true);
    return state.tokens.at(-1)?.end ?? start;
  });
}
