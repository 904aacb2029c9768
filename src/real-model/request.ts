// A call to a model as plain data: what the sandbox hands out, and what it gets back.
import { inspect } from '../core/inspect.js';
import type { Tokens } from '../core/trace.js';
import type { Brief, ToolSpec } from '../sim/brief.js';
import type { ChatMessage, ModelReply } from '../sim/tool-model.js';
import { fieldsOf, textOf, throughJson } from '../sim/values.js';

export type Message = ChatMessage | { role: 'system'; content: string };

export interface ChatRequest {
  messages: Message[];
  /** The names of the tools on offer. */
  tools: string[];
}

export interface ModelFailure {
  code: string;
  message: string;
  retryable: boolean;
  /** Milliseconds. */
  retryAfter?: number;
}

/** A failure may have tokens too: a reply that is cut short is paid for. */
export type Answer = { ms: number; tokens?: Tokens } & ({ reply: ModelReply } | { error: ModelFailure });

const asText = (value: unknown): string => (typeof value === 'string' ? value : textOf(value));

function readMessage(given: unknown): Message {
  const { role, content: said, toolCalls, callId, isError } = fieldsOf(given);
  const content = asText(said ?? '');
  if (role === 'user' || role === 'system') return { role, content };
  if (role === 'tool') return { role, callId: String(callId), content, ...(isError === true && { isError }) };
  if (role !== 'assistant')
    throw new TypeError(`a message's role must be user, assistant, tool or system, not ${inspect(role, 60)}`);
  const calls = (Array.isArray(toolCalls) ? toolCalls : []).map(fieldsOf);
  return {
    role,
    content,
    toolCalls: calls.map(({ id, name, args }) => ({
      id: String(id),
      name: String(name),
      args: throughJson(args) ?? {},
    })),
  };
}

const systemMessages = ({ instructions }: Brief): Message[] =>
  instructions ? [{ role: 'system', content: instructions }] : [];

/** For `model({ messages, tools })`. The code runs unchecked, so `given` may be anything. */
export function turnRequest(given: unknown, brief: Brief): ChatRequest {
  const { messages, tools } = fieldsOf(given);
  if (!Array.isArray(messages))
    throw new TypeError(`messages must be an array, not ${inspect(messages, 60)}`);
  return {
    messages: [...systemMessages(brief), ...messages.map(readMessage)],
    tools: Array.isArray(tools) ? [...new Set(tools.map(String))] : [],
  };
}

/** For `agent({ task, prompt, context })`: a conversation of one message, with no tools. */
export function agentRequest(given: unknown, brief: Brief): ChatRequest {
  const { task, prompt, context } = fieldsOf(given);
  const content = [`Task: ${asText(task)}`, asText(prompt), asText(context)].filter(Boolean).join('\n\n');
  return { messages: [...systemMessages(brief), { role: 'user', content }], tools: [] };
}

/** The spec of each tool on offer, in the request's order. */
export function specsFor({ tools: names }: ChatRequest, { tools = {} }: Brief): ToolSpec[] {
  return names.map((name) => {
    const spec = typeof tools === 'function' ? tools(name) : Object.hasOwn(tools, name) && tools[name];
    return spec ? { description: spec.description, parameters: spec.parameters } : {};
  });
}

/** Equal for requests that say the same, whatever the order of their keys. */
export function keyOf(request: ChatRequest): string {
  return JSON.stringify(request, (_, value: unknown) =>
    typeof value === 'object' && value !== null && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}
