// A frame may share its thread with the workbench, and nothing outside can interrupt it. So a call that can stop the code
// is added to each loop and each function. The additions keep every line in its place.
import { statementEnd, type Token, tokensOf } from '../../runtimes/syntax/sucrase.js';
import { FRAME } from './protocol.js';

type Insertion = [index: number, text: string];

const syntaxOf = (token: Token | undefined): string => (token?.kind === 'syntax' ? token.text : '');

/** For the position of each round or square bracket, that of its partner. */
function partnersIn(tokens: Token[]): Map<number, number> {
  const [partners, open] = [new Map<number, number>(), [] as number[]];
  for (const [position, token] of tokens.entries()) {
    if (/^[([]$/.test(syntaxOf(token))) open.push(position);
    const opening = /^[)\]]$/.test(syntaxOf(token)) ? open.pop() : undefined;
    if (opening !== undefined) partners.set(opening, position).set(position, opening);
  }
  return partners;
}

/** Whether the brace after the parenthesis at `closing` holds statements, as all do but a switch's and a class's. */
function opensStatements(tokens: Token[], partners: Map<number, number>, closing: number): boolean {
  const before = (partners.get(closing) ?? 0) - 1;
  if (syntaxOf(tokens[before]) === 'switch') return false;
  // Back over a parent class that is an expression, such as `mixins.of(Base)`.
  for (let position = before; position >= 0; position--) {
    const syntax = syntaxOf(tokens[position]);
    if (syntax === 'extends') return false;
    if (/^[)\]]$/.test(syntax)) position = partners.get(position) ?? 0;
    else if (!/^(?:\??\.|new|this)?$/.test(syntax)) break;
  }
  return true;
}

/** Adds calls of the frame's `turn` and `call` to `code`, which must parse. Each passes its place as `file:line`. */
export function guarded(file: string, code: string): string {
  const tokens = tokensOf(code);
  const partners = partnersIn(tokens);
  const [openings, closings]: [Insertion[], Insertion[]] = [[], []];
  let line = 1;
  for (const [position, token] of tokens.entries()) {
    line += code.slice(tokens[position - 1]?.start ?? 0, token.start).split('\n').length - 1;
    const guardCall = (kind: string): string => `${FRAME}.${kind}(${JSON.stringify(`${file}:${line}`)})`;
    const [syntax, next] = [syntaxOf(token), tokens[position + 1]];
    if (!next) break;
    if (syntax === 'while') openings.push([next.end, `${guardCall('turn')}, `]);
    else if (syntax === 'for') {
      const head = syntaxOf(next) === '(' ? position + 1 : position + 2;
      const { start } = tokens[(partners.get(head) ?? 0) + 1] as Token;
      openings.push([start, `{ ${guardCall('turn')}; `]);
      closings.push([statementEnd(code, start), ' }']);
    } else if (syntax === '=>' && syntaxOf(next) !== '{')
      openings.push([next.start, `${guardCall('call')} ? 0 : `]);
    else if (
      syntaxOf(next) === '{' &&
      (syntax === '=>' || (syntax === ')' && opensStatements(tokens, partners, position)))
    ) {
      // A directive counts only while it comes first.
      const first = tokens[position + 2];
      const directive = /^(['"])use strict\1$/.test(first?.text ?? '') ? first : undefined;
      openings.push([(directive ?? next).end, `;${guardCall('call')};`]);
    }
  }
  // The sort is stable, so at one index a loop ends before anything begins.
  const insertions = [...closings, ...openings].sort(([one], [other]) => one - other);
  const parts = insertions.map(
    ([index, text], order) => code.slice(insertions[order - 1]?.[0] ?? 0, index) + text,
  );
  return parts.join('') + code.slice(insertions.at(-1)?.[0] ?? 0);
}
