import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Trace, TracedCall } from '../../core/trace.js';
import { inFlightSteps } from './events.js';
import { type Bar, type Layout, ticks, WIDTH } from './layout.js';
import { retriesOf } from './retries.js';
import { say } from './strings.js';

const LOAD_HEIGHT = 44;
const LABELLED_ROW = 12;
const NAME_LINE = 11;
const FAULT_LABEL_HEIGHT = 16;
/** Narrower bars have no room for a name. */
const NAMED_WIDTH = 60;
const MOST_WAITS = 300;

const MARK_SIDES: Record<string, string> = {
  crash: 'before',
  suspended: 'before',
  restart: 'after',
  resumed: 'after',
};

interface Props {
  trace: Trace;
  layout: Layout;
  lang: string;
  zoom?: number;
  /** The id of the call at which the run went wrong. */
  fault?: number;
  /** Laid over the lanes. */
  children?: ComponentChildren;
  /** A control that lies along the time axis, above the lanes. */
  ruler?: VNode;
}

export const across = (x: number): string => `${(100 * x) / WIDTH}%`;

export function boxOf({ x, y, width, height }: Bar): Record<string, string> {
  return { left: across(x), width: across(width), top: `${y}px`, height: `${height}px` };
}

/** Tells the styles how much of the chart lies on each side, so that they keep a label within it. */
function roomAround(from: number, to = from): Record<string, string> {
  return { '--room-before': `${(100 * from) / WIDTH}cqw`, '--room-after': `${100 - (100 * to) / WIDTH}cqw` };
}

const side = (x: number): string => (x > WIDTH * 0.7 ? 'before' : 'after');

/** A bar's name is at its start, so the label of a long bar that starts early stays after it, or over its end. */
const faultSide = ({ x, width }: Bar): string => (x > WIDTH * 0.4 ? side(x + width) : 'after');

/** Left out where the fault's label may lie over it, and would leave half of it showing. */
function BarName({ bar, faulty }: { bar: Bar; faulty?: Bar }): VNode | null {
  const middle = ({ y, height }: Bar): number => y + height / 2;
  if (!faulty || Math.abs(middle(bar) - middle(faulty)) >= (FAULT_LABEL_HEIGHT + NAME_LINE) / 2)
    return <b>{bar.call.name}</b>;
  const isOnLabelsSide = faultSide(faulty) === 'after' ? bar.x > faulty.x : bar.x < faulty.x;
  return isOnLabelsSide || bar.call.lane !== faulty.call.lane ? null : <b data-near="">{bar.call.name}</b>;
}

const lookOf = ({ call, colour }: Bar): string => `${colour} ${call.late ? 'late' : call.status}`;

/** Signs that tell calls apart without colour. */
const SIGNS = {
  failed: '✕',
  failedAfterEffect: '?',
  aborted: '⊘',
  duplicate: '×2',
  deduplicated: '=',
  overtaken: '⇄',
  compensation: '↩',
};

function signsOf({ status, tookEffect, remark, kind }: TracedCall): (keyof typeof SIGNS)[] {
  const traits = [status === 'failed' && tookEffect ? 'failedAfterEffect' : status, remark ?? '', kind];
  return traits.filter((trait): trait is keyof typeof SIGNS => trait in SIGNS);
}

function Waits({ trace, layout, zoom = 1 }: Props): VNode {
  const waits = [...retriesOf(trace.calls)].filter(([, { wait }]) => wait > 0).slice(0, MOST_WAITS);
  return (
    <>
      {waits.map(([id, { wait }]) => {
        const bar = layout.bars[id] as Bar;
        const width = layout.x(wait);
        return (
          <span class="ensayo-wait" style={boxOf({ ...bar, x: bar.x - width, width })} aria-hidden="true">
            {width * zoom >= NAMED_WIDTH && bar.height >= LABELLED_ROW && <b>{wait}</b>}
          </span>
        );
      })}
    </>
  );
}

/** One path for all the bars that look alike, so that thousands of calls are a dozen elements. */
function Bars({ layout, zoom, faulty }: { layout: Layout; zoom: number; faulty?: Bar }): VNode {
  const paths = new Map<string, string>();
  for (const bar of layout.bars) {
    const [x, y, width, height] = [bar.x, bar.y, bar.width, bar.height].map((value) => +value.toFixed(2));
    paths.set(lookOf(bar), `${paths.get(lookOf(bar)) ?? ''}M${x} ${y}h${width}v${height}H${x}z`);
  }
  const named = layout.bars.filter(
    ({ call, width, height }) =>
      height >= LABELLED_ROW && width * zoom >= (signsOf(call).length > 0 ? NAMED_WIDTH / 4 : NAMED_WIDTH),
  );
  return (
    <>
      <svg viewBox={`0 0 ${WIDTH} ${layout.height}`} preserveAspectRatio="none" aria-hidden="true">
        {[...paths].map(([look, d]) => (
          <path data-look={look} d={d} />
        ))}
      </svg>
      {named.map((bar) => (
        <span class="ensayo-bar-name" style={boxOf(bar)} aria-hidden="true">
          {signsOf(bar.call).map((trait) => (
            <b>{SIGNS[trait]} </b>
          ))}
          <BarName bar={bar} faulty={faulty} />
        </span>
      ))}
    </>
  );
}

function Load({ trace: { calls, cap }, layout, lang }: Props): VNode {
  const steps = inFlightSteps(calls);
  const top = steps.reduce((most, [, count]) => Math.max(most, count), cap ?? 1);
  const outline = steps.map(([time, count]) => `H${layout.x(time).toFixed(2)}V${top - count}`).join('');
  return (
    <div class="ensayo-load" style={{ height: `${LOAD_HEIGHT}px` }}>
      <svg viewBox={`0 0 ${WIDTH} ${top}`} preserveAspectRatio="none" aria-hidden="true">
        <path d={`M0 ${top}${outline}z`} />
      </svg>
      {cap !== undefined && (
        <span class="ensayo-cap" style={{ bottom: `${(100 * cap) / top}%` }}>
          {say(lang, 'cap', { cap })}
        </span>
      )}
    </div>
  );
}

function Legend({ trace, layout, lang }: Props): VNode {
  const entries = new Map<string, string>();
  for (const { call, colour } of layout.bars) {
    const kind =
      call.kind === 'step' || call.kind === 'compensation' || call.kind === call.name
        ? ''
        : ` (${say(lang, call.kind)})`;
    entries.set(call.name + kind, colour);
  }
  for (const { call } of layout.bars) {
    const look = call.late ? 'late' : call.status;
    if (look !== 'ok' && !(look in SIGNS)) entries.set(say(lang, look), look);
    for (const trait of signsOf(call))
      entries.set(`${SIGNS[trait]} ${say(lang, trait)}`, trait.startsWith('failed') ? 'failed' : 'sign');
  }
  if ([...retriesOf(trace.calls).values()].some(({ wait }) => wait > 0))
    entries.set(say(lang, 'wait'), 'wait');
  return (
    <ul class="ensayo-legend">
      {[...entries].map(([name, look]) => (
        <li data-look={look}>{name}</li>
      ))}
    </ul>
  );
}

function LaneNames({ layout, lang }: Pick<Props, 'layout' | 'lang'>): VNode {
  const crowded = layout.lanes.filter(({ height }) => height < LABELLED_ROW);
  return (
    <div class="ensayo-lane-names" aria-hidden="true">
      {layout.lanes
        .filter(({ height }) => height >= LABELLED_ROW)
        .map(({ name, height }) => (
          <span
            style={{ height: `${height}px` }}
            title={name}
            data-tall={height >= 2 * NAME_LINE || undefined}
          >
            <bdi>{name || say(lang, 'job')}</bdi>
          </span>
        ))}
      {crowded.length > 0 && <div>{say(lang, 'lanes', { count: crowded.length })}</div>}
      <div class="ensayo-load-name">{say(lang, 'inFlight')}</div>
    </div>
  );
}

/** The picture of a run. It needs no script, so the command can write it to a file. */
export function Chart(props: Props): VNode {
  const { trace, layout, lang, zoom = 1, fault, children, ruler } = props;
  const faulty = fault === undefined ? undefined : layout.bars[fault];
  // The same elements as last time, which Preact then skips: selecting and scrubbing redraw no bar.
  const still = useMemo(
    () => ({
      names: <LaneNames layout={layout} lang={lang} />,
      bars: <Bars {...{ layout, zoom, faulty }} />,
      waits: <Waits {...{ trace, layout, lang, zoom }} />,
      load: <Load trace={trace} layout={layout} lang={lang} />,
      legend: <Legend trace={trace} layout={layout} lang={lang} />,
    }),
    [trace, layout, lang, zoom, faulty],
  );
  // The end is the chart's own edge, unless calls go on past it.
  const marks = trace.marks.filter(({ time }) => time < trace.duration);
  return (
    <>
      <div class="ensayo-chart" data-ruled={ruler ? '' : undefined}>
        {still.names}
        <div class="ensayo-chart-window">
          <div class="ensayo-plot" style={{ width: `${zoom * 100}%` }}>
            {ruler}
            <div class="ensayo-lanes" style={{ height: `${layout.height}px` }}>
              {still.bars}
              {still.waits}
              {faulty && (
                <span
                  class="ensayo-fault"
                  style={{ ...boxOf(faulty), ...roomAround(faulty.x, faulty.x + faulty.width) }}
                  data-side={faultSide(faulty)}
                >
                  <b>{say(lang, 'here')}</b>
                </span>
              )}
              {children}
            </div>
            {still.load}
            {marks.map(({ kind, time, detail }) => (
              <span
                class="ensayo-mark"
                data-kind={kind}
                data-side={MARK_SIDES[kind] ?? side(layout.x(time))}
                style={{ left: across(layout.x(time)), ...roomAround(layout.x(time)) }}
              >
                <b>{kind === 'event' ? detail : say(lang, kind)}</b>
              </span>
            ))}
            <div class="ensayo-axis" aria-hidden="true">
              {ticks(trace.duration, 5 * zoom).map((time) => (
                <span style={{ left: across(layout.x(time)) }}>
                  <b>{time === 0 ? '0 ms' : time}</b>
                </span>
              ))}
            </div>
          </div>
        </div>
      </div>
      {still.legend}
    </>
  );
}
