// Writes requests, and reads replies, in the Chat Completions format.
import { shorten } from '../core/inspect.js';
import type { Tokens } from '../core/trace.js';
import type { ToolSpec } from '../sim/brief.js';
import type { ModelReply, ToolCall } from '../sim/tool-model.js';
import { fieldsOf } from '../sim/values.js';
import type { CheckedEndpoint } from './endpoint.js';
import { failure, statusFailure } from './failures.js';
import type { Redact } from './redact.js';
import type { ChatRequest, Message, ModelFailure } from './request.js';

/** Deeper arguments would overflow the sandbox's stack, so they stay text. */
const DEEPEST_ARGUMENTS = 32;

type Schema = Record<string, unknown>;
type WireCall = { id: string; type: 'function'; function: { name: string; arguments: string } };
type WireMessage =
  | { role: 'system'; content: string }
  | { role: 'user'; content: string }
  | { role: 'assistant'; content: string; tool_calls?: WireCall[] }
  | { role: 'tool'; tool_call_id: string; content: string };

export interface WireRequest {
  model: string;
  messages: WireMessage[];
  tools?: { type: 'function'; function: { name: string; description?: string; parameters: Schema } }[];
  max_completion_tokens: number;
  reasoning_effort?: CheckedEndpoint['reasoningEffort'];
}

export type Reply = { tokens?: Tokens } & ({ reply: ModelReply } | { error: ModelFailure });

function wireMessage(message: Message): WireMessage {
  if (message.role === 'tool') {
    const content = message.isError ? `Error: ${message.content}` : message.content;
    return { role: 'tool', tool_call_id: message.callId, content };
  }
  if (message.role !== 'assistant') return message;
  const calls = message.toolCalls.map(({ id, name, args }): WireCall => ({
    id,
    type: 'function',
    function: { name, arguments: JSON.stringify(args) },
  }));
  return { role: 'assistant', content: message.content, tool_calls: calls.length > 0 ? calls : undefined };
}

function schemaOf(parameters: ToolSpec['parameters']): Schema {
  // No `parameters` at all would tell the model that the tool takes nothing.
  if (!parameters) return { type: 'object', properties: {}, additionalProperties: true };
  if (parameters.type === 'object') return parameters;
  return {
    type: 'object',
    properties: Object.fromEntries(Object.entries(parameters).map(([name, type]) => [name, { type }])),
    required: Object.keys(parameters),
    additionalProperties: false,
  };
}

export function wireRequest(
  endpoint: CheckedEndpoint,
  request: ChatRequest,
  specs: readonly ToolSpec[],
): WireRequest {
  const tools = request.tools.map((name, index) => ({
    type: 'function' as const,
    function: {
      name,
      description: specs[index]?.description,
      parameters: schemaOf(specs[index]?.parameters),
    },
  }));
  return {
    model: endpoint.model,
    messages: request.messages.map(wireMessage),
    tools: tools.length > 0 ? tools : undefined,
    max_completion_tokens: endpoint.maxTokens,
    reasoning_effort: endpoint.reasoningEffort,
  };
}

export function isShallow(value: unknown, depth = DEEPEST_ARGUMENTS): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return depth > 0 && Object.values(value).every((inner) => isShallow(inner, depth - 1));
}

export function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Text that is not JSON is handed over as it is: the loop must refuse it, and tell the model. */
function readArguments(given: unknown, redact: Redact): unknown {
  const text = typeof given === 'string' ? given : '';
  const value = typeof given === 'string' ? parsed(text.trim() || '{}') : (given ?? {});
  if (value === undefined || !isShallow(value)) return redact(text);
  // Written out again, so that no escape hides the key.
  const clean = redact(JSON.stringify(value));
  return parsed(clean) ?? clean;
}

/** Some servers leave ids out or repeat them, and a result must name one call. */
function readCalls(given: unknown[], request: ChatRequest, redact: Redact): ToolCall[] {
  const earlier = request.messages.flatMap((message) =>
    message.role === 'assistant' ? message.toolCalls : [],
  );
  const taken = new Set(earlier.map(({ id }) => id));
  return given.map(fieldsOf).map((call) => {
    const { name, arguments: args } = fieldsOf(call.function);
    let id = typeof call.id === 'string' ? redact(call.id) : '';
    for (let number = taken.size + 1; id === '' || taken.has(id); number++) id = `call_${number}`;
    taken.add(id);
    return { id, name: typeof name === 'string' ? redact(name) : '', args: readArguments(args, redact) };
  });
}

function readTokens(usage: unknown): Tokens | undefined {
  const { prompt_tokens: input, completion_tokens: output } = fieldsOf(usage);
  const isCount = (value: unknown): value is number => Number.isSafeInteger(value) && (value as number) >= 0;
  return isCount(input) && isCount(output) ? { input, output } : undefined;
}

/** A text, or the text parts of a list. */
function readContent(content: unknown): string {
  const parts = Array.isArray(content) ? content.map((part) => fieldsOf(part).text) : [content];
  return parts.filter((part) => typeof part === 'string').join('');
}

/** Reads the body of a reply with the status 200, which may still be of no use. */
export function readCompletion(text: string, request: ChatRequest, redact: Redact): Reply {
  const { choices, usage, error } = fieldsOf(parsed(text));
  const { message, finish_reason: reason } = fieldsOf(Array.isArray(choices) && choices[0]);
  if (typeof message !== 'object' || message === null) {
    // A gateway that has already sent its 200 puts the status in the body.
    const { code } = fieldsOf(error);
    if (error)
      return { error: statusFailure(typeof code === 'number' ? code : 500, new Headers(), text, redact) };
    return {
      error: failure('BAD_REPLY', `the reply is not a chat completion: ${shorten(redact(text), 120)}`),
    };
  }
  const tokens = readTokens(usage);
  const { content, refusal, tool_calls: calls } = fieldsOf(message);
  if (typeof refusal === 'string' && refusal !== '')
    return { tokens, error: failure('REFUSED', `the model refused: ${shorten(redact(refusal), 500)}`) };
  if (reason === 'content_filter')
    return { tokens, error: failure('FILTERED', 'a content filter withheld the reply') };
  if (reason === 'length')
    return { tokens, error: failure('TRUNCATED', 'the reply was cut short at the limit of tokens') };
  const toolCalls = readCalls(Array.isArray(calls) ? calls : [], request, redact);
  return { tokens, reply: { content: redact(readContent(content)), toolCalls } };
}
