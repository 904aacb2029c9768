import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { TracedCall } from '../../core/trace.js';
import { CRASHES, FAULTS, type InjectedFailure } from '../../real-model/protocol.js';
import { callName } from '../timeline/events.js';
import { callLabel, numbered } from './notes.js';
import { say } from './strings.js';

const MOST_LISTED = 500;

interface Props {
  calls: readonly TracedCall[];
  injectedFailures: readonly InjectedFailure[];
  lang: string;
  onChange(injectedFailures: InjectedFailure[]): void;
}

/** Adds faults and crashes at the calls of the run on show, and takes them away. */
export function InjectedFailures({ calls, injectedFailures, lang, onChange }: Props): VNode {
  const [chosen, setChosen] = useState('');
  const [kind, setKind] = useState<InjectedFailure['kind']>('transient');
  const adder = useRef<HTMLButtonElement>(null);
  const places = numbered(calls.slice(0, MOST_LISTED));
  const place = places.find((each) => callLabel(each) === chosen) ?? places[0];
  const add = (): void => {
    if (place)
      onChange([
        ...injectedFailures.filter((each) => callLabel(each) !== callLabel(place)),
        { ...place, kind },
      ]);
  };
  return (
    <div class="ensayo-model-failures" role="group" aria-label={say(lang, 'addMishap')}>
      <div class="ensayo-row">
        <label>
          {say(lang, 'atCall')}{' '}
          <select
            value={place && callLabel(place)}
            onInput={({ currentTarget }) => setChosen(currentTarget.value)}
          >
            {places.map((each, id) => (
              <option value={callLabel(each)}>
                {callName({ ...calls[id]!, name: `${callLabel(each)} ` })}
              </option>
            ))}
          </select>
        </label>
        <label>
          {say(lang, 'what')}{' '}
          <select
            value={kind}
            onInput={({ currentTarget }) => setKind(currentTarget.value as InjectedFailure['kind'])}
          >
            {[...FAULTS, ...CRASHES].map((each) => (
              <option value={each}>{say(lang, each)}</option>
            ))}
          </select>
        </label>
        <button type="button" class="ensayo-button" ref={adder} onClick={add}>
          {say(lang, 'add')}
        </button>
      </div>
      {injectedFailures.map((failure) => (
        <p>
          <code>{callLabel(failure)}</code> {say(lang, failure.kind)}.{' '}
          <button
            type="button"
            class="ensayo-link"
            aria-label={`${say(lang, 'remove')} ${callLabel(failure)}`}
            onClick={() => {
              adder.current?.focus({ preventScroll: true });
              onChange(injectedFailures.filter((each) => each !== failure));
            }}
          >
            {say(lang, 'remove')}
          </button>
        </p>
      ))}
    </div>
  );
}
