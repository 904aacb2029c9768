import type { ToolSpec } from '../sim/brief.js';
import { fieldsOf } from '../sim/values.js';
import type { CheckedEndpoint } from './endpoint.js';
import { failure, statusFailure } from './failures.js';
import { redactor } from './redact.js';
import type { Answer, ChatRequest } from './request.js';
import { type Reply, readCompletion, wireRequest } from './wire.js';

const REPLY_BYTES = 1_000_000;

/** A reply's text, or undefined as soon as it exceeds `REPLY_BYTES`. */
async function boundedText({ body }: Response): Promise<string | undefined> {
  const reader = body?.getReader();
  const decoder = new TextDecoder();
  let [text, bytes] = ['', 0];
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    bytes += chunk.value.length;
    if (bytes > REPLY_BYTES) return void (await reader?.cancel());
    text += decoder.decode(chunk.value, { stream: true });
  }
  return text + decoder.decode();
}

async function post(
  endpoint: CheckedEndpoint,
  request: ChatRequest,
  specs: readonly ToolSpec[],
  signal: AbortSignal,
): Promise<Reply> {
  const { url, key } = endpoint;
  const response = await fetch(url, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...(key && { Authorization: `Bearer ${key}` }) },
    body: JSON.stringify(wireRequest(endpoint, request, specs)),
    // Only the address that was given is contacted.
    redirect: 'manual',
    credentials: 'omit',
    referrerPolicy: 'no-referrer',
    signal,
  });
  const { ok, status, headers, type } = response;
  if (type === 'opaqueredirect' || (status >= 300 && status < 400)) {
    await response.body?.cancel();
    return { error: failure('REDIRECTED', 'the server redirects to another address') };
  }
  const text = await boundedText(response);
  const redact = redactor(key);
  if (!ok) return { error: statusFailure(status, headers, text ?? '', redact) };
  if (text === undefined) return { error: failure('TOO_LARGE', `the reply is over ${REPLY_BYTES} bytes`) };
  return readCompletion(text, request, redact);
}

/** Makes one call, and never retries. It rejects only if `signal` aborts, and nothing that it returns contains the key. */
export async function ask(
  endpoint: CheckedEndpoint,
  request: ChatRequest,
  specs: readonly ToolSpec[],
  signal?: AbortSignal,
): Promise<Answer> {
  const started = performance.now();
  const timeout = AbortSignal.timeout(endpoint.timeout);
  const stop = signal ? AbortSignal.any([signal, timeout]) : timeout;
  const read = await post(endpoint, request, specs, stop).catch((thrown: unknown): Reply => {
    signal?.throwIfAborted();
    if (timeout.aborted) return { error: failure('TIMEOUT', `no reply in ${endpoint.timeout} ms`) };
    // Node says why in the cause. A browser never does.
    const { message, cause } = fieldsOf(thrown);
    const reason = fieldsOf(cause).code ?? fieldsOf(cause).message ?? message;
    return {
      error: failure('UNREACHABLE', redactor(endpoint.key)(`the connection failed (${String(reason)})`)),
    };
  });
  return { ms: Math.max(1, Math.ceil(performance.now() - started)), ...read };
}
