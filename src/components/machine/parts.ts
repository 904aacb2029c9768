import type { MachineRun, MachineStep } from '../../core/machine.js';

/** A run may make any number of illegal moves, and only the first few are drawn. */
const MOST_ILLEGAL = 6;

export interface Arrow {
  from: string;
  to: string;
  events: string[];
  illegal: boolean;
}

/** What a run's diagram holds. The drawing names each part by its index here. */
export interface Parts {
  states: string[];
  arrows: Arrow[];
}

export const parentOf = (state: string): string => state.split('.').slice(0, -1).join('.');

export function partsOf({ chart, steps }: MachineRun): Parts {
  const arrows: Arrow[] = [];
  const add = (from: string, event: string | undefined, to: string, illegal: boolean): void => {
    let arrow = arrows.find((each) => each.from === from && each.to === to && each.illegal === illegal);
    if (!arrow) arrows.push((arrow = { from, to, illegal, events: [] }));
    if (event && !arrow.events.includes(event)) arrow.events.push(event);
  };
  for (const [from, event, to] of chart.transitions) add(from, event, to, false);
  const illegal = steps.filter(({ problem }) => problem === 'illegal').slice(0, MOST_ILLEGAL);
  for (const { from, event, to } of illegal) add(from, event, to, true);
  const lineage = (state: string): string[] => (state ? [...lineage(parentOf(state)), state] : []);
  const legal = steps.filter(({ problem }) => !problem).map(({ to }) => to);
  const named = [chart.initial, ...arrows.flatMap(({ from, to }) => [from, to]), ...new Set(legal)];
  return { states: [...new Set(named.flatMap(lineage))], arrows };
}

/** The index of the arrow that a step took or, if it is missing, should have taken; -1 for none. */
export function arrowOf({ arrows }: Parts, { chart }: MachineRun, step: MachineStep): number {
  const illegal = step.problem === 'illegal';
  const [from, , to] = illegal ? [step.from, '', step.to] : (chart.transitions[step.transition ?? -1] ?? []);
  return arrows.findIndex((arrow) => arrow.from === from && arrow.to === to && arrow.illegal === illegal);
}
