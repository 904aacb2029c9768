// The entry of a bundle that is added to the program of a run with recorded replies. No check ever loads it.
import type { JsonObject } from '../core/json.js';
import type { Replay } from '../core/trace.js';
import type { Effect, Plan } from '../sim/calls.js';
import type { Entry } from '../sim/execution.js';
import type { Run } from '../sim/record.js';
import { replayOf } from '../sim/replay.js';
import { throughJson } from '../sim/values.js';
import type { World } from '../sim/world.js';
import type { RecordedReplies } from './protocol.js';
import { RecordedModel } from './recorded-model.js';

function replayWith(run: Run, { summary, tokens }: RecordedModel): Replay {
  const replay = replayOf(run, { summary: throughJson(summary) as JsonObject });
  const { calls, machine, ...trace } = replay.trace;
  return {
    ...replay,
    trace: {
      ...trace,
      calls: calls.map((call) => ({ ...call, tokens: tokens.get(call.id) })),
      // States that a grader infers afterwards, from its script, are left out.
      ...(machine?.steps.length && { machine }),
    },
  };
}

/**
 * Gives each traced world a recorded model, and answers with the first one's run. The grader never gets that
 * run back, since its checks are written for the script's replies.
 */
export function perform(
  { prototype }: typeof World,
  play: (scenario: JsonObject) => Promise<Replay>,
  replies: RecordedReplies,
): Promise<Replay> {
  const { effect, run } = prototype;
  const models = new Map<World, RecordedModel>();
  const modelOf = (world: World): RecordedModel | undefined => {
    if (world['options'].traced && !models.has(world)) models.set(world, new RecordedModel(world, replies));
    return models.get(world);
  };
  return new Promise((resolve, reject) => {
    Object.assign(prototype, {
      effect(this: World, given: Effect | string, plan: (...args: unknown[]) => Plan<unknown>) {
        const model = modelOf(this);
        const described = typeof given === 'string' ? { name: given } : given;
        return effect.call(this, given, (...args) =>
          model ? model.plan(described, args, () => plan(...args)) : plan(...args),
        );
      },
      async run(this: World, entry: Entry<unknown, unknown, unknown>) {
        const model = modelOf(this);
        if (!model) return run.call(this, entry);
        resolve(replayWith(await run.call(this, { ...entry, observe: undefined }), model));
        return new Promise(() => undefined);
      },
    });
    play(replies.scenario).then(
      () => reject(new Error('world.ts ran no World made with traced: true.')),
      reject,
    );
  });
}
