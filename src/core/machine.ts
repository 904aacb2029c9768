/** A state machine as it should be. A state's id is its path, such as `research.docs`, and so gives its parent. */
export type StateChart = {
  /** The state that a run starts in. */
  initial: string;
  /** A transition from a parent holds for every state inside it, and one to a parent may end at any of them. */
  transitions: readonly (readonly [from: string, event: string, to: string])[];
  final?: readonly string[];
};

export type MachineStep = {
  from: string;
  /** Absent where only the states could be seen. */
  event?: string;
  to: string;
  /** `illegal` is a move that the chart lacks. `missing` is a move of the chart's that was not made. */
  problem?: 'illegal' | 'missing';
  /** The index in the chart of the transition that was taken, or that should have been. */
  transition?: number;
  time?: number;
};

export type MachineRun = { chart: StateChart; steps: MachineStep[] };

export function isWithin(state: string, ancestor: string): boolean {
  return state === ancestor || state.startsWith(`${ancestor}.`);
}

/** Checks a move against the chart. An event that a state has no transition for may leave the machine in that state. */
export function judgeStep(chart: StateChart, step: MachineStep): MachineStep {
  const { from, event, to } = step;
  const open = chart.transitions
    .map(([source, name, target], index) => ({ source, name, target, index }))
    .filter(({ source, name }) => isWithin(from, source) && (event ?? name) === name)
    // As in a statechart, the innermost state that handles an event takes it.
    .sort((a, b) => b.source.length - a.source.length);
  const taken = open.find(
    ({ source, target }) => isWithin(to, target) && (event === undefined || source === open[0]?.source),
  );
  if (taken) return { ...step, transition: taken.index };
  const due = event === undefined ? undefined : open[0];
  if (from !== to) return { ...step, problem: 'illegal', transition: due?.index };
  return due ? { ...step, problem: 'missing', transition: due.index } : step;
}
