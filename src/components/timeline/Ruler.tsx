import type { TargetedPointerEvent, VNode } from 'preact';
import { useRef } from 'preact/hooks';

interface Props {
  /** The instants at which it can rest, in order. Several may be the same. */
  stops: readonly number[];
  /** The time that its whole length stands for. */
  duration: number;
  index: number;
  label: string;
  valueText: string;
  onDrag(index: number): void;
  onDrop(index: number): void;
}

/** Where several stops share an instant, an earlier time picks the first of them, and a later time the last. */
function nearestStop(stops: readonly number[], time: number): number {
  const next = stops.findIndex((stop) => stop > time);
  if (next <= 0) return next === 0 ? 0 : stops.length - 1;
  return time - stops[next - 1]! <= stops[next]! - time ? next - 1 : next;
}

/** A slider whose thumb stands over its instant on a chart's time axis. */
export function Ruler({ stops, duration, index, label, valueText, onDrag, onDrop }: Props): VNode {
  const [track, input] = [useRef<HTMLDivElement>(null), useRef<HTMLInputElement>(null)];
  const percent = (time: number): number => +(100 * Math.min(1, time / Math.max(1, duration))).toFixed(2);
  const whileHeld =
    (report: (index: number) => void) =>
    ({ currentTarget, pointerId, clientX }: TargetedPointerEvent<HTMLElement>): void => {
      if (!currentTarget.hasPointerCapture(pointerId)) return;
      const { left, width } = track.current!.getBoundingClientRect();
      const share = (clientX - left) / width;
      report(share >= 1 ? stops.length - 1 : nearestStop(stops, share * duration));
    };
  return (
    <div
      class="ensayo-ruler"
      onPointerDown={(event) => event.button === 0 && event.currentTarget.setPointerCapture(event.pointerId)}
      onPointerMove={whileHeld(onDrag)}
      onPointerUp={whileHeld(onDrop)}
      onPointerCancel={() => onDrop(index)}
      onClick={() => input.current?.focus({ preventScroll: true })}
    >
      <div ref={track}>
        <svg viewBox="0 0 100 4" preserveAspectRatio="none" aria-hidden="true">
          <path d={[...new Set(stops.map(percent))].map((x) => `M${x} 1.4V2.6`).join('')} />
        </svg>
        <input
          ref={input}
          type="range"
          min={0}
          max={stops.length - 1}
          value={index}
          aria-label={label}
          aria-valuetext={valueText}
          onInput={({ currentTarget }) => onDrag(currentTarget.valueAsNumber)}
          onChange={({ currentTarget }) => onDrop(currentTarget.valueAsNumber)}
        />
        <span class="ensayo-thumb" style={{ left: `${percent(stops[index] ?? 0)}%` }} />
      </div>
    </div>
  );
}
