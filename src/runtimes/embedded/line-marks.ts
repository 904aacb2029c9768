// QuickJS knows the line of a call or a name, but not of a loop's jump, a pattern or an assignment to a constant.
// These additions to a learner's code supply it. They keep every line in its place, and make no call.
import { statementEnd, type Token, tokensOf } from '../syntax/sucrase.js';
import { isCounted } from './counted-loops.js';

/** The name under which marked code expects `runningLoops`. */
export const LOOPS = '__loops';

/** Larger files, and those with more loops, run unmarked: each loop is parsed again for every loop around it. */
const LIMITS = { characters: 100_000, loops: 200 };
const ASSIGNS = /^(?:[-+*/%&|^]|\*\*|<<|>>>?|&&|\|\||\?\?)?=$/;
const COUNTS = /^(?:\+\+|--)$/;
const OPERATOR = /^(?:[-+*/%&|^<>!~]{1,3}|\?\?|[<>]=|[=!]==?|in|instanceof|typeof|void|await|delete)$/;
/** Code with such a name could reach `runningLoops`, and keep state there through a simulated crash. */
const REACHES_LOOPS = new RegExp(`^(?:eval$|${LOOPS}|[\\w$]*\\\\u)`);

type Insertion = [index: number, text: string];

class Code {
  readonly tokens: Token[];

  constructor(readonly text: string) {
    this.tokens = tokensOf(text);
  }

  /** The keyword or mark at this position, if that is what is there. */
  syntax(position: number): string {
    const token = this.tokens[position];
    return token?.kind === 'syntax' ? token.text : '';
  }

  /** The position of the first token after the next pair of parentheses. */
  afterParentheses(from: number): number {
    let depth = 0;
    for (let position = from; position < this.tokens.length; position++) {
      if (this.syntax(position) === '(') depth++;
      if (this.syntax(position) === ')' && --depth === 0) return position + 1;
    }
    return this.tokens.length - 1;
  }
}

/** A label that the loop continues must stay next to it. */
function startWithLabel(code: Code, position: number, end: number): number {
  const { tokens } = code;
  const label = code.syntax(position - 1) === ':' ? tokens[position - 2] : undefined;
  const continues = (token: Token, at: number): boolean =>
    at > position && token.end <= end && token.text === label?.text && code.syntax(at - 1) === 'continue';
  return (label && tokens.some(continues) ? label : tokens[position]!).start;
}

/** Each loop is in `runningLoops` from its start to its end, and notes when it turns. Stopping the code skips `finally`. */
function loopMarks(code: Code, path: string): Insertion[] {
  const keywords = [...code.tokens.keys()].filter((position) =>
    /^(?:for|while|do)$/.test(code.syntax(position)),
  );
  if (keywords.length > LIMITS.loops) return [];
  const [openings, closings]: [Insertion[], Insertion[]] = [[], []];
  const endsOfDo = new Set<Token | undefined>();
  for (const position of keywords) {
    const keyword = code.tokens[position]!;
    if (endsOfDo.has(keyword)) continue;
    const body = code.tokens[keyword.text === 'do' ? position + 1 : code.afterParentheses(position)]!;
    const bodyEnd = statementEnd(code.text, body.start);
    const end = keyword.text === 'do' ? statementEnd(code.text, keyword.start) : bodyEnd;
    if (keyword.text === 'do') endsOfDo.add(code.tokens.find(({ start }) => start >= bodyEnd));

    const place = JSON.stringify(`${path}:${code.text.slice(0, keyword.start).split('\n').length}`);
    const between = (from: number, to: number): Token[] =>
      code.tokens.filter(({ start }) => start >= from && start < to);
    const counted = isCounted(between(keyword.start, body.start), between(body.start, bodyEnd));
    const [id, loop, now] = [`${LOOPS}Id`, `${LOOPS}Own`, `${LOOPS}.now`];
    const enter = `const ${id} = ++${LOOPS}.lastId, ${loop} = ${LOOPS}.byId[${id}] = { place: ${place}, counted: ${counted}, entered: ${now}, lastTurn: ${now} };`;
    openings.push([startWithLabel(code, position, end), `{ ${enter} try { `]);
    openings.push([body.start, `{ ${loop}.lastTurn = ${now}; `]);
    closings.unshift([bodyEnd, ' }'], [end, ` } finally { delete ${LOOPS}.byId[${id}]; } } `]);
  }
  return [...closings, ...openings];
}

/** A pattern takes the line of the statement before it, so it is given one on its own line. */
function patternMarks(code: Code): Insertion[] {
  return code.tokens.flatMap(({ start }, position): Insertion[] => {
    const declaresPattern = /^(?:const|let)[{[]$/.test(code.syntax(position) + code.syntax(position + 1));
    return declaresPattern && code.syntax(position - 1) !== '(' ? [[start, `${LOOPS}; `]] : [];
  });
}

/** Every name that `const` declares, and a few that only stand near one. */
function constantsOf(code: Code): Set<string> {
  const constants = new Set<string>();
  /** For each bracket that is open, the last word in it that began or ended a declaration. */
  const declaring = [''];
  for (const [position, { kind, text }] of code.tokens.entries()) {
    const syntax = code.syntax(position);
    if (/^(?:const|let|var|;)$/.test(syntax)) declaring[declaring.length - 1] = syntax;
    if (/^(?:[([]|\$?\{)$/.test(syntax)) declaring.push(declaring.at(-1)!);
    if (/^[)\]}]$/.test(syntax)) declaring.pop();
    if (kind === 'declaration' && declaring.at(-1) === 'const') constants.add(text);
  }
  return constants;
}

/** The position at which `name++` or `++name` begins, if the name at `position` is counted. */
function countStart(code: Code, position: number): number | undefined {
  if (code.tokens[position + 1]?.kind === 'postfix') return position;
  const isWholeOperand = !/^(?:\??\.|[([`])$/.test(code.syntax(position + 1));
  return COUNTS.test(code.syntax(position - 1)) && isWholeOperand ? position - 1 : undefined;
}

/** QuickJS drops the code after an assignment to a constant, and reports the error on that code's line. A branch keeps the code. */
function constantMarks(code: Code): { openings: Insertion[]; closings: Insertion[] } {
  const { tokens } = code;
  const constants = constantsOf(code);
  const [openings, closings]: [Insertion[], Insertion[]] = [[], []];
  for (const [position, { kind, text }] of tokens.entries()) {
    if (kind !== 'use' || !constants.has(text)) continue;
    const first = ASSIGNS.test(code.syntax(position + 1)) ? position : countStart(code, position);
    if (first === undefined) continue;
    const before = tokens[first - 1];
    const isOperand =
      before?.kind !== 'postfix' &&
      OPERATOR.test(before?.text ?? '') &&
      !code.syntax(first - 2).endsWith('.');
    openings.push([tokens[first]!.start, `${isOperand ? '(' : ''}${LOOPS}.never ? 0 : `]);
    // A bracket after a count begins a statement, which must not become a call of the parentheses.
    if (isOperand)
      closings.push([tokens[first + 1]!.end, /^[([`]$/.test(code.syntax(first + 2)) ? ');' : ')']);
  }
  return { openings, closings };
}

/** `body`, which the engine has accepted, with its marks. Undefined if it gets none. */
export function withLineMarks(path: string, body: string): string | undefined {
  if (body.length > LIMITS.characters) return undefined;
  const code = new Code(body);
  if (code.tokens.some(({ text }) => REACHES_LOOPS.test(text))) return undefined;
  const constants = constantMarks(code);
  // The sort is stable, so marks at one index stay in this order.
  const insertions = [
    ...constants.closings,
    ...loopMarks(code, path),
    ...patternMarks(code),
    ...constants.openings,
  ].sort(([one], [other]) => one - other);
  if (insertions.length === 0) return undefined;
  const parts = insertions.map(
    ([index, text], order) => body.slice(insertions[order - 1]?.[0] ?? 0, index) + text,
  );
  return parts.join('') + body.slice(insertions.at(-1)![0]);
}
