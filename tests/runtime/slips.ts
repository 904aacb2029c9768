import ts from 'typescript';

/** A slip is an edit, `[start, end, text]`, and the indexes in the edited text of the lines that are right to name. */
const slip = (start, end, text, ...right) => ({
  start,
  end,
  text,
  right: right.length > 0 ? right : [start],
});
const dropEnd = (node, length = 1) =>
  slip(node.end - length, node.end, '', node.getStart(), node.end - length);

const is =
  (...kinds) =>
  ({ kind }) =>
    kinds.some((name) => ts.SyntaxKind[name] === kind);
const isString = is('StringLiteral');
const isLoop = is('WhileStatement', 'ForStatement', 'ForOfStatement', 'DoStatement');
const isAsync = (node) => node?.modifiers?.some(is('AsyncKeyword'));
const functionOf = (node) => ts.findAncestor(node.parent, ts.isFunctionLike);
const inFunction = (node) => ts.isStatement(node) && ts.isBlock(node.parent) && functionOf(node);
const inAsync = (node) => inFunction(node) && isAsync(functionOf(node));
const tokenOf = (node, text) => node.getChildren().find((child) => child.getText() === text);
const spansLines = (node) => node.getText().includes('\n');

const failsToParse = (code) => ts.transpileModule(code, { reportDiagnostics: true }).diagnostics.length > 0;

function descendants(node) {
  const found = [];
  node.forEachChild((child) => void found.push(child, ...descendants(child)));
  return found;
}

/** Puts lines before a statement. The one marked `@` is the right one. */
const before =
  (...lines) =>
  (node) => {
    const text = `${lines.join('\n')}\n`;
    return slip(node.getStart(), node.getStart(), text.replace('@', ''), node.getStart() + text.indexOf('@'));
  };

const unclosed = (opener, closer) => [
  (node) => tokenOf(node, opener) && tokenOf(node, closer),
  (node) => {
    const { end } = tokenOf(node, closer);
    return slip(end - 1, end, '', tokenOf(node, opener).getStart(), end - 1);
  },
];
const doubled = (closer) => [
  (node) => tokenOf(node, closer),
  (node) => slip(tokenOf(node, closer).end, tokenOf(node, closer).end, closer),
];

/** Each kind: which nodes can have it, and the slip in one of them. These stop the file from loading. */
export const SYNTAX_SLIPS = {
  'an open string': [isString, dropEnd],
  'an open template': [is('TemplateExpression', 'NoSubstitutionTemplateLiteral'), dropEnd],
  // The end of a later comment may close it and leave valid code, which then has no slip of syntax.
  'an open comment': [inFunction, before('@/* to do'), failsToParse],
  'a missing }': unclosed('{', '}'),
  'a missing )': unclosed('(', ')'),
  'a missing ]': unclosed('[', ']'),
  'an extra }': doubled('}'),
  'an extra )': doubled(')'),
  'a missing comma': [
    (node) =>
      is('PropertyAssignment', 'ShorthandPropertyAssignment', 'Parameter')(node) &&
      /^,\s*\w/.test(node.getSourceFile().text.slice(node.end)),
    (node) => slip(node.end, node.end + 1, ''),
  ],
  'typographic quotes': [isString, (node) => slip(node.getStart(), node.end, `“${node.text}”`)],
  'a Markdown fence': [
    (node) => node === node.getSourceFile().statements[0],
    (node) => slip(0, node.parent.end, `\`\`\`ts\n${node.parent.text}\`\`\`\n`),
  ],
  'await without async': [
    (node) =>
      isAsync(node) &&
      descendants(node).some((inner) => ts.isAwaitExpression(inner) && functionOf(inner) === node),
    (node) => {
      const keyword = node.modifiers.find(is('AsyncKeyword'));
      const awaits = descendants(node).filter(
        (inner) => ts.isAwaitExpression(inner) && functionOf(inner) === node,
      );
      return slip(keyword.getStart(), keyword.end, '     ', ...awaits.map((inner) => inner.getStart()));
    },
  ],
};

const FINITE = ['for (let n = 0; n < 3; n++) {', 'String(n);', '}'];

/** These show only once the line runs. */
export const RUNNING_SLIPS = {
  'an assignment to a const': [inFunction, before('const total = 0;', '@total += 1;')],
  'a const that counts': [inFunction, before('const tries = 0;', '@tries++;')],
  'a const that counts in a condition': [
    inFunction,
    before('const tries = 0;', '@if (3 < ++tries) {', 'String(tries);', '}'),
  ],
  'a misspelt name': [inFunction, before('@const copy = mispelt;')],
  'a pattern on undefined': [inFunction, before('@const { size } = [][0];')],
  'an endless while, before another loop': [
    inFunction,
    before('let at = 0;', '@while (at < 3) {', 'const next = at + 1;', '}', ...FINITE),
  ],
  'an endless for, around another loop': [
    inFunction,
    before('@for (let at = 0; at < 3; at + 1) {', ...FINITE, '}'),
  ],
  'an endless do, inside another loop': [
    inFunction,
    before('for (const item of [1, 2]) {', '@do {', 'String(item);', '} while (item > 0);', '}'),
  ],
  'an endless loop that calls a helper': [
    inFunction,
    before('const helper = () => {', ...FINITE, '};', '@while (true) {', 'helper();', '}'),
  ],
  'an endless loop on a settled promise': [
    inAsync,
    before('@while (true) {', 'await Promise.resolve();', '}'),
  ],
  'an endless loop on a timer': [
    inAsync,
    before('@while (true) {', 'await new Promise((resolve) => setTimeout(resolve, 10));', '}'),
  ],
  'an endless loop on an effect': [
    (node) => inAsync(node) && !isLoop(node) && !spansLines(node) && /^[^?]*await env\./.test(node.getText()),
    (node) => {
      const call = descendants(node).find((inner) => inner.getText().startsWith('await env.'));
      // On one line, since a world with a budget of calls names the call that goes over it.
      return before(`@while (true) try { ${call.getText()}; } catch {}`)(node);
    },
  ],
};

/** `source` with the slip, once for each place that can have it, and the lines that are right to name. */
export function plant(source, [fits, slipIn, isSlip = () => true]) {
  const file = ts.createSourceFile('main.ts', source, ts.ScriptTarget.Latest, true);
  return descendants(file)
    .filter(fits)
    .map((node) => {
      const { start, end, text, right } = slipIn(node);
      const code = source.slice(0, start) + text + source.slice(end);
      return { code, right: right.map((index) => code.slice(0, index).split('\n').length) };
    })
    .filter(({ code }) => isSlip(code));
}
