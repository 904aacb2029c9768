export const REASONING_EFFORTS = ['none', 'minimal', 'low', 'medium', 'high', 'xhigh', 'max'] as const;
export const DEFAULT_MAX_TOKENS = 4096;
export const MOST_TOKENS = 1_000_000;
export const DEFAULT_TIMEOUT = 120_000;
const LONGEST_TIMEOUT = 3_600_000;

/** A server that speaks OpenAI's Chat Completions API, and how to ask it. */
export interface Endpoint {
  /** The API's address, with or without `/chat/completions`. There is no default. */
  url: string;
  model: string;
  /** Sent as a bearer token. A local server may need none. */
  key?: string;
  reasoningEffort?: (typeof REASONING_EFFORTS)[number];
  /** For one reply, with its reasoning. Default 4,096. */
  maxTokens?: number;
  /** Milliseconds for one call. Default 120,000. */
  timeout?: number;
}

const PROBLEMS = {
  address: 'The address must start with http:// or https://.',
  addressExtras: 'The address may hold no user, password, query or fragment.',
  model: 'The model needs a name.',
  keyCharacters: 'The key has a space, a quote or a character that a header cannot carry.',
  keyMisplaced: "The key is also in the address or in the model's name.",
  keyInClear: 'A key is sent only over https, or to this computer.',
  effort: `reasoningEffort must be one of ${REASONING_EFFORTS.join(', ')}.`,
  maxTokens: `maxTokens must be a whole number from 1 to ${MOST_TOKENS}.`,
  timeout: `timeout must be a whole number of milliseconds from 1 to ${LONGEST_TIMEOUT}.`,
};

/** An invalid setting. The message never quotes the value, which may be a key that was pasted in the wrong place. */
export class EndpointError extends Error {
  override readonly name = 'EndpointError';

  constructor(readonly problem: keyof typeof PROBLEMS) {
    super(PROBLEMS[problem]);
  }
}

export type CheckedEndpoint = Required<Omit<Endpoint, 'reasoningEffort'>> & Pick<Endpoint, 'reasoningEffort'>;

/** A shorter key is a placeholder, such as `ollama`, which may well be in other texts. */
export const SECRET_LENGTH = 12;

export const holdsKey = (text: string, key: string): boolean =>
  key.length >= SECRET_LENGTH && text.includes(key);

const isWhole = (value: number, most: number): boolean =>
  Number.isInteger(value) && value >= 1 && value <= most;

/** Validates an endpoint, and returns it with its defaults and the whole address to post to. */
export function checkEndpoint(given: Endpoint): CheckedEndpoint {
  const { reasoningEffort, maxTokens = DEFAULT_MAX_TOKENS, timeout = DEFAULT_TIMEOUT } = given;
  const [address, model] = [String(given.url ?? '').trim(), String(given.model ?? '').trim()];
  const key = (given.key ?? '').trim().replace(/^Bearer\s+/i, '');
  if (!/^https?:\/\//i.test(address) || !URL.canParse(address)) throw new EndpointError('address');
  const url = new URL(address);
  if (url.username || url.password || url.search || url.hash) throw new EndpointError('addressExtras');
  if (model === '') throw new EndpointError('model');
  if (/[^!-~]|["'\\]/.test(key)) throw new EndpointError('keyCharacters');
  if (holdsKey(`${address} ${model}`, key)) throw new EndpointError('keyMisplaced');
  const isLocal = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(url.hostname);
  if (key && url.protocol === 'http:' && !isLocal) throw new EndpointError('keyInClear');
  if (reasoningEffort !== undefined && !REASONING_EFFORTS.includes(reasoningEffort))
    throw new EndpointError('effort');
  if (!isWhole(maxTokens, MOST_TOKENS)) throw new EndpointError('maxTokens');
  if (!isWhole(timeout, LONGEST_TIMEOUT)) throw new EndpointError('timeout');
  const path = url.pathname.replace(/\/+$/, '').replace(/\/chat\/completions$/, '');
  return { url: `${url.origin}${path}/chat/completions`, model, key, reasoningEffort, maxTokens, timeout };
}
