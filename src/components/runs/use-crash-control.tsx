import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { play, type RunSetup } from '../../core/replay.js';
import type { Runtime } from '../../core/runtime.js';
import type { CrashPoint, Replay, TracedCall } from '../../core/trace.js';
import { callName } from '../timeline/events.js';
import { Ruler } from '../timeline/Ruler.js';
import { say } from './strings.js';
import { usePlayback } from './use-playback.js';

interface Props {
  runtime: Runtime;
  setup: RunSetup;
  /** The run before the crash was moved. */
  replay: Replay | undefined;
  /** The duration of the run that is shown, whose time axis the slider shares. */
  duration: number | undefined;
  lang: string;
  onMove(crash: CrashPoint | null): void;
}

function timeOf(calls: readonly TracedCall[], { call, at }: CrashPoint): number {
  return (at === 'start' ? calls[call]?.start : calls[call]?.end) ?? 0;
}

/** Every place for a crash, in order of time. `own` is among them even if it is at a call's start. */
function crashPoints(calls: readonly TracedCall[], own: CrashPoint | undefined): CrashPoint[] {
  const points = calls
    .filter(({ late, status }) => !late && status !== 'pending' && status !== 'aborted')
    .flatMap(({ id }): CrashPoint[] => [
      { call: id, at: 'before' },
      { call: id, at: 'after' },
    ]);
  return points.concat(own?.at === 'start' ? [own] : []).sort((a, b) => timeOf(calls, a) - timeOf(calls, b));
}

/** The slider that moves a run's crash, and its words. Undefined where the world has no crashes. */
export function useCrashControl(props: Props): { control: VNode; caption: VNode } | undefined {
  const { runtime, setup, replay, duration, lang, onMove } = props;
  const own = (replay?.scenario.crash ?? undefined) as CrashPoint | undefined;
  // A run with a crash does not show the calls that would have come after it.
  const whole = usePlayback(
    async (signal) =>
      replay?.canCrash && own
        ? play(runtime, setup, { ...replay.scenario, crash: null, secondCrash: undefined }, { signal })
        : replay && { replay },
    [replay],
  );
  const trace = replay?.canCrash && whole && 'replay' in whole ? whole.replay.trace : undefined;
  const calls = trace?.calls;
  const points = useMemo(() => crashPoints(calls ?? [], own), [calls, own]);
  const [moved, setMoved] = useState<{ points: CrashPoint[]; index: number }>();
  if (!calls || points.length === 0) return undefined;

  const ownIndex = points.findIndex(({ call, at }) => call === own?.call && at === own.at);
  // One past the last point is the run with no crash.
  const index = moved?.points === points ? moved.index : ownIndex < 0 ? points.length : ownIndex;
  const point = points[index];
  const call = point && calls[point.call];
  const words = call ? say(lang, point.at, { call: callName(call) }) : say(lang, 'noCrash');
  const stops = points.map((each) => timeOf(calls, each));
  const span = duration ?? trace.duration;
  return {
    caption: (
      <p class="ensayo-crash">
        <strong>{say(lang, 'moveCrash')}:</strong> {words}
      </p>
    ),
    control: (
      <Ruler
        stops={[...stops, Math.max(span, trace.duration)]}
        duration={span}
        index={index}
        label={say(lang, 'moveCrash')}
        valueText={words}
        onDrag={(to) => setMoved({ points, index: to })}
        onDrop={(to) => {
          setMoved({ points, index: to });
          onMove(points[to] ?? null);
        }}
      />
    ),
  };
}
