import type { Finding, Message } from '../core/finding.js';
import { shorten } from '../core/inspect.js';
import type { CrashPoint } from '../core/trace.js';
import type { Run } from './record.js';

function crashSentence({ calls }: Run, crash: CrashPoint | undefined, key: string): Message | undefined {
  const call = crash && calls[crash.call];
  if (!call) return undefined;
  const subject = call.lane || (typeof call.args[0] === 'string' ? call.args[0] : '');
  const moment = {
    key: `ensayo.crash.${crash.at}`,
    values: { call: `${call.name}(${shorten(subject, 40)})` },
  };
  return { key, values: { moment } };
}

/** The finding, with sentences in front of it that describe the scenario and the run's crashes. */
export function afterScene({ key, values, ...details }: Finding, run: Run, scene?: Message): Finding {
  const sentences = [
    scene,
    crashSentence(run, run.crash, 'ensayo.crash.first'),
    crashSentence(run, run.secondCrash, 'ensayo.crash.second'),
  ];
  const told = sentences.reduceRight<Message>(
    (cause, sentence) => (sentence ? { key: 'ensayo.scene', values: { scene: sentence, cause } } : cause),
    { key, values },
  );
  return { ...details, ...told };
}
