// This file runs in the sandbox. It reads a world's private members as `world['name']`, which the compiler still checks.
import type { CrashPoint, Tokens } from '../core/trace.js';
import type { Brief } from '../sim/brief.js';
import type { Effect, Plan } from '../sim/calls.js';
import type { Failure } from '../sim/faults.js';
import type { Call } from '../sim/record.js';
import type { ModelReply } from '../sim/tool-model.js';
import { fieldsOf, textOf, throughJson } from '../sim/values.js';
import type { World } from '../sim/world.js';
import { type CallSummary, type InjectedFailure, type RecordedReplies, UNANSWERED } from './protocol.js';
import { agentRequest, type Answer, type ChatRequest, keyOf, specsFor, turnRequest } from './request.js';

type AnyPlan = Plan<unknown>;
type ModelCall = { request: ChatRequest; brief: Brief; wantsText: boolean };

const FAULT_BY_KIND: Partial<Record<InjectedFailure['kind'], Failure>> = {
  transient: { outcome: 'transient', code: 'UNAVAILABLE', message: 'the service is unavailable' },
  permanent: { outcome: 'permanent', code: 'BAD_REQUEST', message: 'the service refuses the call' },
  unknown: { outcome: 'unknown', code: 'TIMEOUT', message: 'no reply came' },
  hang: { outcome: 'hang', code: '', message: '' },
};
/** For a call that fails by an added fault, where the script has no duration for it. */
const FAULT_DURATION = 600;

/** Undefined for a call that a real model cannot take. */
function modelCallOf({ kind, real: brief = {} }: Effect, args: unknown[]): ModelCall | undefined {
  if (kind !== 'agent' || brief === false) return undefined;
  const given = brief.request ? brief.request(...(args as never[])) : args[0];
  const { messages, task, prompt } = fieldsOf(given);
  if (Array.isArray(messages)) return { request: turnRequest(given, brief), brief, wantsText: false };
  const isStep = brief.request || (typeof task === 'string' && typeof prompt === 'string');
  return isStep ? { request: agentRequest(given, brief), brief, wantsText: true } : undefined;
}

/** Takes the scripted model's place in one world, with recorded answers, and injects the given faults and crashes. */
export class RecordedModel {
  readonly summary: CallSummary;
  /** By the call's id. */
  readonly tokens = new Map<number, Tokens>();
  private readonly calls = new Map<string, number>();
  private readonly requests = new Map<string, number>();
  private readonly faults: World['calls']['faults'];

  constructor(
    private readonly world: World,
    private readonly replies: RecordedReplies,
  ) {
    this.summary = { wanted: [], reused: 0, scripted: [], unmet: [...replies.injectedFailures] };
    // The scenario's faults on the model are part of its script, so they are applied here, to other calls only.
    this.faults = world['calls']['faults'];
    Object.assign(world['calls'], { faults: undefined });
  }

  plan(effect: Effect, args: unknown[], script: () => AnyPlan): AnyPlan {
    const { name, kind } = effect;
    const added = this.injectAt(name);
    const modelCall = modelCallOf(effect, args);
    if (modelCall) return this.modelPlan(modelCall, args, script, added);
    const plan = script();
    if (kind === 'agent' && !this.summary.scripted.includes(name)) this.summary.scripted.push(name);
    return {
      ...plan,
      failure: added ?? plan.failure ?? this.faults?.take({ name, lane: plan.lane ?? '' } as Call),
    };
  }

  /** Schedules the crash that is injected at this call, if any, and returns its injected fault, if any. */
  private injectAt(name: string): Failure | undefined {
    const nth = (this.calls.get(name) ?? 0) + 1;
    this.calls.set(name, nth);
    const here = this.summary.unmet.filter((injected) => injected.name === name && injected.nth === nth);
    this.summary.unmet = this.summary.unmet.filter((injected) => !here.includes(injected));
    const crashes = this.world['calls']['options'].crashes as CrashPoint[];
    for (const { kind: at } of here) {
      if (at === 'before' || at === 'after') crashes.push({ call: this.world.nextCall, at });
    }
    return here.map(({ kind }) => FAULT_BY_KIND[kind]).find(Boolean);
  }

  private modelPlan(modelCall: ModelCall, args: unknown[], script: () => AnyPlan, added?: Failure): AnyPlan {
    let scripted: Partial<AnyPlan> = {};
    try {
      scripted = script();
    } catch {
      // A script refuses what it has no reply for. Only its lane and the like were wanted.
    }
    const { lane, key, onceFor = scripted.deed, duration = FAULT_DURATION } = scripted;
    const signal = scripted.signal ?? (fieldsOf(args[0]).signal as AbortSignal | undefined);
    const unanswered = { lane, key, onceFor, signal, duration: Infinity, apply: () => undefined };
    if (added) return { ...unanswered, duration, failure: added };
    // Nobody would read these answers, so they are not worth paying for.
    if (signal?.aborted || this.world['calls'].late) return unanswered;
    if (modelCall.wantsText) this.world.tell('task', modelCall.request.messages.at(-1)?.content ?? '');
    const answer = this.answerTo(modelCall);
    if (!answer) return unanswered;
    if (answer.tokens) this.tokens.set(this.world.nextCall, answer.tokens);
    return { ...unanswered, duration: answer.ms, apply: () => this.deliver(answer, modelCall) };
  }

  private deliver(answer: Answer, { brief, wantsText }: ModelCall): unknown {
    if ('error' in answer) {
      const error = Object.assign(new Error(answer.error.message), answer.error);
      if (brief.recover) return brief.recover(error);
      throw error;
    }
    this.tell(answer.reply);
    // A copy, since the same answer may be given again.
    const reply = throughJson(answer.reply) as ModelReply;
    if (brief.reply) return brief.reply(reply);
    return wantsText ? reply.content : reply;
  }

  private answerTo({ request, brief }: ModelCall): Answer | undefined {
    const { world, replies, summary } = this;
    const key = keyOf(request);
    const repeat = this.requests.get(key) ?? 0;
    this.requests.set(key, repeat + 1);
    const recorded = replies.answers[key] ?? [];
    const answer = recorded[replies.reuse ? repeat % recorded.length : repeat];
    if (answer && repeat >= recorded.length) summary.reused++;
    if (answer) return answer;
    const call = world.nextCall;
    summary.wanted.push({ call, start: world.now, request, specs: specsFor(request, brief), repeat });
    world['clock'].at(world.now + replies.lookAhead, () =>
      world['execution']?.giveUp({ key: UNANSWERED, call }),
    );
    return undefined;
  }

  private tell({ content, toolCalls }: ModelReply): void {
    if (toolCalls.length === 0) return this.world.tell('answer', content);
    if (content) this.world.tell('thought', content);
    for (const { name, args } of toolCalls) this.world.tell('call', `${name}(${textOf(args)})`);
  }
}
