import { shorten } from '../core/inspect.js';
import { fieldsOf } from '../sim/values.js';
import { type Redact, withoutMaskedKeys } from './redact.js';
import type { ModelFailure } from './request.js';

/** Each code of a failed call, and whether the same call may work later. */
const RETRYABLE = {
  UNREACHABLE: true,
  TIMEOUT: true,
  RATE_LIMITED: true,
  UNAVAILABLE: true,
  QUOTA: false,
  UNAUTHORIZED: false,
  NOT_FOUND: false,
  REDIRECTED: false,
  BAD_REQUEST: false,
  BAD_REPLY: false,
  TOO_LARGE: false,
  REFUSED: false,
  FILTERED: false,
  TRUNCATED: false,
};

export type FailureCode = keyof typeof RETRYABLE;

/** These come with a 429, as a rate limit does, but no wait cures them. */
const OUT_OF_QUOTA: unknown[] = [
  'insufficient_quota',
  'credit_balance_exhausted',
  'organization_spend_limit_exceeded',
  'organization_usage_limit_exceeded',
  'project_spend_limit_exceeded',
];

export function failure(code: FailureCode, message: string): ModelFailure {
  return { code, message, retryable: RETRYABLE[code] };
}

function codeOf(status: number, { code, type }: Readonly<Record<string, unknown>>): FailureCode {
  if (status === 402 || OUT_OF_QUOTA.includes(code) || OUT_OF_QUOTA.includes(type)) return 'QUOTA';
  if (status === 401 || status === 403) return 'UNAUTHORIZED';
  if (status === 404 || status === 405) return 'NOT_FOUND';
  if (status === 429) return 'RATE_LIMITED';
  return status === 408 || status === 409 || status >= 500 ? 'UNAVAILABLE' : 'BAD_REQUEST';
}

/** In milliseconds, from `retry-after-ms`, or from `Retry-After` as seconds or as a date. */
export function retryAfterOf(headers: Headers, now = Date.now()): number | undefined {
  const [ms, after] = [headers.get('retry-after-ms') ?? '', headers.get('retry-after') ?? ''];
  const isNumber = (text: string): boolean => /^\d{1,9}(\.\d+)?$/.test(text);
  if (isNumber(ms)) return Math.ceil(Number(ms));
  if (isNumber(after)) return Math.round(Number(after) * 1000);
  const date = after.endsWith(' GMT') ? Date.parse(after) : NaN;
  return Number.isNaN(date) ? undefined : Math.max(0, date - now);
}

/** The API's error is `{ error: { message, type, code } }`. Other servers send less, and a proxy sends a page. */
function errorIn(body: string): Readonly<Record<string, unknown>> {
  try {
    const whole = fieldsOf([JSON.parse(body)].flat()[0]);
    return typeof whole.error === 'string' ? { message: whole.error } : fieldsOf(whole.error ?? whole);
  } catch {
    return {};
  }
}

export function statusFailure(status: number, headers: Headers, body: string, redact: Redact): ModelFailure {
  const error = errorIn(body);
  // Cut only once the key is out, or its first half would stay.
  const said = shorten(redact(typeof error.message === 'string' ? error.message : body), 2000);
  const words = shorten(withoutMaskedKeys(said).replace(/\s+/g, ' ').trim(), 500);
  const failed = failure(codeOf(status, error), `HTTP ${status}${words && `: ${words}`}`);
  const advice = headers.get('x-should-retry');
  if (failed.code !== 'QUOTA' && (advice === 'true' || advice === 'false'))
    failed.retryable = advice === 'true';
  const retryAfter = failed.retryable ? retryAfterOf(headers) : undefined;
  return retryAfter === undefined ? failed : { ...failed, retryAfter };
}
