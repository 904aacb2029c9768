import { useEffect, useState } from 'preact/hooks';
import { faultFinding } from '../../core/finding.js';
import type { Playback } from '../../core/replay.js';

/** Plays again whenever `inputs` change, aborting the previous run. Undefined while it plays. */
export function usePlayback(
  start: (signal: AbortSignal) => Promise<Playback | undefined>,
  inputs: readonly unknown[],
): Playback | undefined {
  const [played, setPlayed] = useState<{ playback?: Playback; inputs: readonly unknown[] }>();
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    void start(signal)
      .catch((error: unknown) => ({ halted: faultFinding(error) }))
      .then((playback) => signal.aborted || setPlayed({ playback, inputs }));
    return () => controller.abort();
  }, inputs);
  return played?.inputs.every((input, index) => input === inputs[index]) ? played.playback : undefined;
}
