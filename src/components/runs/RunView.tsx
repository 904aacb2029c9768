import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Finding, Location } from '../../core/finding.js';
import { play, type Playback, type RunSetup } from '../../core/replay.js';
import type { Runtime } from '../../core/runtime.js';
import type { CrashPoint } from '../../core/trace.js';
import { MachineView } from '../machine/MachineView.js';
import { Message } from '../ui/Message.js';
import { Timeline } from '../timeline/Timeline.js';
import { say } from './strings.js';
import { useCrashControl } from './use-crash-control.js';
import { usePlayback } from './use-playback.js';

interface Props {
  runtime: Runtime;
  setup: RunSetup;
  playback: Playback;
  /** Whether the world judges its runs. If so, a run with no finding is shown as right; if not, its returned value is shown. */
  judged: boolean;
  lang: string;
  explain(finding: Finding): string;
  onReveal(location: Location): void;
  onPick(location: Location | undefined): void;
}

function Ending({
  playback,
  judged,
  lang,
  explain,
}: Pick<Props, 'playback' | 'judged' | 'lang' | 'explain'>): VNode | null {
  const finding = 'halted' in playback ? playback.halted : playback.replay.finding;
  if (finding) {
    return (
      <p class="ensayo-notice" data-tone="bad">
        <Message text={explain(finding)} />
        {'halted' in playback && ` ${say(lang, 'noPicture')}`}
      </p>
    );
  }
  const value =
    'replay' in playback && playback.replay.trace.marks.find(({ kind }) => kind === 'returned')?.detail;
  if (!judged && (!value || value === 'undefined')) return null;
  return (
    <p class="ensayo-notice" data-tone={judged ? 'good' : 'plain'}>
      {judged ? (
        say(lang, 'endsRightly')
      ) : (
        <>
          {say(lang, 'returned')} <code>{value}</code>
        </>
      )}
    </p>
  );
}

/** A run: how it ended, its timeline and, where the world allows, a crash to move. */
export function RunView(props: Props): VNode {
  const { runtime, setup, playback, lang, onReveal, onPick } = props;
  const first = 'replay' in playback ? playback.replay : undefined;
  const [moved, setMoved] = useState<{ from: Playback; crash: CrashPoint | null }>();
  const crash = moved?.from === playback ? moved.crash : undefined;
  const latest = usePlayback(
    async (signal) =>
      first && crash !== undefined
        ? play(runtime, setup, { ...first.scenario, crash, secondCrash: undefined }, { signal })
        : playback,
    [playback, crash],
  );
  // The picture stays while the next is played, so that the page does not jump under the slider.
  const last = useRef(playback);
  const shown = (last.current = crash === undefined ? playback : (latest ?? last.current));
  const trace = 'replay' in shown ? shown.replay.trace : undefined;
  const ruler = useCrashControl({
    ...{ runtime, setup, lang },
    replay: first,
    duration: trace?.duration,
    onMove: (to) => setMoved({ from: playback, crash: to }),
  });
  return (
    <div class="ensayo-run-view" aria-busy={crash !== undefined && !latest}>
      <div aria-live="polite">
        <Ending {...props} playback={shown} />
      </div>
      {'replay' in shown && shown.replay.trace.machine && (
        <MachineView run={shown.replay.trace.machine} lang={lang} />
      )}
      {'replay' in shown && (
        <Timeline
          trace={shown.replay.trace}
          fault={shown.replay.finding?.call}
          {...{ lang, onReveal, onPick, ruler }}
        />
      )}
      {ruler && !trace?.calls.length && (
        // With no chart to lie on, it must still lead back to a run that has one.
        <>
          {ruler.caption}
          <div class="ensayo-lone-ruler">{ruler.control}</div>
        </>
      )}
    </div>
  );
}
