import type { Finding } from '../core/finding.js';
import { inspect } from '../core/inspect.js';

/** Testing Library's commonest errors, which are put in the learner's language. */
const OF_QUERIES: [key: string, RegExp][] = [
  ['no-named-role', /^Unable to find .*?role[ =]"(?<role>[^"]+)" and name (?<name>"[^]*?"|`[^`]*`)$/],
  ['no-role', /^Unable to find .*?role[ =]"(?<role>[^"]+)"$/],
  ['no-text', /^Unable to find an element with the text: (?<text>[^]*?)\. This could be/],
  ['no-label', /^Unable to find a label with the text of: (?<text>[^]*)/],
  ['loose-label', /^Found a label with the text of: (?<text>[^]*?), however no form control/],
  ['many', /^Found multiple elements with the (?:role|text(?: of)?:) (?<text>[^]*)/],
  ['no-match', /^Unable to find an element (?:by|with the (?:[\w ]+)): (?<text>[^]*?)\.?$/],
];

const OF_MATCHERS: [key: string, RegExp][] = [
  [
    'no-element',
    /^expect\(received\)\S+\n\nreceived value must be an? (?:HTMLElement|Node)[^]*value: (?:null|undefined)$/,
  ],
  [
    'other-text',
    /^expect\(element\)\.toHaveTextContent\(.*\n\nExpected.*:(?<expected>[^]*)\nReceived:(?<actual>[^]*)/,
  ],
  [
    'other-value',
    /^expect\(element\)\.toHaveValue\(.*\n\nExpected.*:(?<expected>[^]*)\nReceived:(?<actual>[^]*)/,
  ],
];

// eslint-disable-next-line no-control-regex
const COLOURS = /\u001b\[[\d;]*m/g;

/** A matcher's message without a terminal's colours, or the whole document, which a report holds apart. */
export function readable(message: string): string {
  const plain = message.replace(COLOURS, '');
  return plain.split(/\n\n(?:Ignored nodes:|Here are the |There are no a)/)[0]!.trim();
}

/** The finding for what Testing Library or jest-dom threw. */
export function domFailure(thrown: unknown): Finding | undefined {
  const [, name, said = ''] = /^(\w*Error): ([^]*)/.exec(inspect(thrown, 2000)) ?? [];
  const message = readable(said);
  const isQuery = name === 'TestingLibraryElementError';
  for (const [key, pattern] of isQuery ? OF_QUERIES : OF_MATCHERS) {
    const found = pattern.exec(message);
    if (!found) continue;
    const values = Object.entries(found.groups ?? {}).map(([name, text]) => [
      name,
      isQuery ? text.replace(/^["`]|["`]$/g, '') : JSON.stringify(text.trim()),
    ]);
    return { key: `ensayo.dom.${key}`, values: Object.fromEntries(values) as Finding['values'] };
  }
  const isTheirs = isQuery || message.startsWith('expect(');
  const assertion = message.replace(/\s+/g, ' ');
  return isTheirs ? { key: 'ensayo.assertion', values: { assertion } } : undefined;
}
