import type { Finding, Location, Message } from './finding.js';
import type { Files } from './json.js';
import { shorten } from './inspect.js';
import { ENGINE_MESSAGES } from './messages.js';
import { locate } from './program.js';
import { interpolate, localize, ownString, type Text } from './text.js';

export interface Wording {
  lang: string;
  messages: Readonly<Record<string, Text>>;
  mistakes: Readonly<Record<string, Text>>;
  learnerFolder: string;
  readOnly: Files;
}

export interface Explanation {
  message: string;
  location?: Location;
  mistake?: string;
}

const MAX_VALUE_LENGTH = 600;

/** Words a finding in the learner's language: what happened, on which line, and which known mistake it is. */
export function explain(finding: Finding, wording: Wording): Explanation {
  const { lang, mistakes, learnerFolder, readOnly } = wording;
  const location = finding.stack ? locate(finding.stack, learnerFolder, readOnly) : undefined;
  const advice = finding.mistake === undefined ? undefined : mistakes[finding.mistake];
  const sentences = [
    translate(finding, wording),
    location && translate({ key: 'ensayo.at-line', values: { ...location } }, wording),
    advice && localize(advice, lang),
  ];
  return {
    message: sentences.filter(Boolean).join(' '),
    ...(location && { location }),
    ...(finding.mistake !== undefined && { mistake: finding.mistake }),
  };
}

/** A key with no text is shown as it is, so a grader may fail with a plain sentence. */
export function translate(message: Message, wording: Pick<Wording, 'lang' | 'messages'>): string {
  const catalogue = [wording.messages, ENGINE_MESSAGES].find((texts) => Object.hasOwn(texts, message.key));
  const values = Object.entries(message.values ?? {}).map(([name, value]) => {
    if (typeof value === 'object') return [name, translate(value, wording)] as const;
    return [name, typeof value === 'string' ? shorten(value, MAX_VALUE_LENGTH) : value] as const;
  });
  const template = ownString(message.key, catalogue?.[message.key] ?? message.key, wording.lang);
  return interpolate(template.trim(), Object.fromEntries(values));
}
