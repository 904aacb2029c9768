import type { Trace, TracedCall } from '../../core/trace.js';

/** The chart's width in horizontal units, whatever its size on the screen. Vertical units are pixels. */
export const WIDTH = 1000;
const [TALLEST_ROW, SHORTEST_ROW, ROOM] = [22, 1, 420];
/** Overlapping calls of one lane are stacked this deep, and past that drawn over each other. */
const MOST_LAYERS = 4;
const STEP_COLOURS = 5;

export interface Bar {
  call: TracedCall;
  x: number;
  y: number;
  width: number;
  height: number;
  /** `step-<n>`, or the call's kind. */
  colour: string;
}

export interface Lane {
  name: string;
  y: number;
  height: number;
}

export interface Layout {
  height: number;
  lanes: Lane[];
  /** By call id. */
  bars: Bar[];
  x(time: number): number;
}

function stack(calls: readonly TracedCall[]): { layers: number[]; depth: number } {
  const ends: number[] = [];
  const layers = calls.map(({ start, end }, index) => {
    const free = ends.findIndex((busyUntil) => busyUntil <= start);
    const layer = free >= 0 ? free : ends.length < MOST_LAYERS ? ends.length : index % MOST_LAYERS;
    ends[layer] = Math.max(end, ends[layer] ?? 0);
    return layer;
  });
  return { layers, depth: ends.length };
}

/** A lane for the whole job, and then one for each item in the order first touched. */
export function layOut({ calls, duration }: Trace): Layout {
  const byLane = new Map<string, TracedCall[]>([['', []]]);
  const colours = new Map<string, string>();
  for (const call of calls) {
    (byLane.get(call.lane) ?? byLane.set(call.lane, []).get(call.lane))?.push(call);
    if (call.kind === 'step' && !colours.has(call.name))
      colours.set(call.name, `step-${colours.size % STEP_COLOURS}`);
  }
  const x = (time: number): number => (time / Math.max(1, duration)) * WIDTH;
  const row = Math.max(SHORTEST_ROW, Math.min(TALLEST_ROW, Math.floor(ROOM / byLane.size)));

  const layout: Layout = { height: 0, lanes: [], bars: [], x };
  for (const [name, own] of byLane) {
    if (own.length === 0) continue;
    const lane = { name, y: layout.height, height: name === '' ? TALLEST_ROW : row };
    const { layers, depth } = stack(own);
    const gap = lane.height >= 12 ? 2 : 0;
    const height = (lane.height - 2 * gap) / depth;
    for (const [index, call] of own.entries()) {
      const y = lane.y + gap + (layers[index] ?? 0) * height;
      const colour = call.kind === 'step' ? (colours.get(call.name) ?? '') : call.kind;
      layout.bars[call.id] = { call, x: x(call.start), y, width: x(call.end - call.start), height, colour };
    }
    layout.lanes.push(lane);
    layout.height += lane.height;
  }
  return layout;
}

/** The bar nearest to a point, since many are too thin to be hit. `scale` is pixels per horizontal unit. */
export function nearestBar({ bars }: Layout, x: number, y: number, scale: number): Bar | undefined {
  const beyond = (value: number, from: number, length: number): number =>
    Math.max(from - value, value - from - length, 0);
  const distance = (bar: Bar): number =>
    Math.hypot(beyond(x, bar.x, bar.width) * scale, beyond(y, bar.y, bar.height));
  return bars.reduce<Bar | undefined>(
    (best, bar) => (best && distance(best) < distance(bar) ? best : bar),
    undefined,
  );
}

/** Round times to label the axis with. */
export function ticks(duration: number, most: number): number[] {
  const rough = Math.max(1, duration / most);
  const magnitude = 10 ** Math.floor(Math.log10(rough));
  const step = ([1, 2, 5].find((factor) => factor * magnitude >= rough) ?? 10) * magnitude;
  return Array.from({ length: Math.ceil((duration - step / 2) / step) || 1 }, (_, index) => index * step);
}
