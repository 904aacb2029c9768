import type { Finding, Message } from '../core/finding.js';
import type { CrashPoint } from '../core/trace.js';
import type { Run } from './record.js';
import type { World, WorldOptions } from './world.js';

/** Says what is wrong with a run, if anything. */
export type Check<Scenario, Played> = (played: Played, scenario: Scenario) => Finding | undefined;

/** Scenarios, and what must hold in each. */
export interface Trial<Scenario, Played> {
  /** Smallest first, since the first that fails is the one that the learner sees. */
  scenarios: readonly Scenario[];
  /** The one of `scenarios` that is drawn when the criterion holds. Default: the last. */
  shown?: Scenario;
  /** Of several, the first to find something explains the run. Demand progress too, or doing nothing would pass. */
  check: Check<Scenario, Played> | readonly Check<Scenario, Played>[];
  /**
   * `once` also crashes each scenario wherever that leaves a different state, and `twice` each recovery too.
   * A function picks the crashes from the run with none, which is then judged only if it picks nothing.
   */
  crashes?: 'once' | 'twice' | ((played: Played, scenario: Scenario) => readonly CrashPoint[]);
  /** Also ask `check` about a run that threw or got stuck. A stuck run fails whatever it says. */
  anyEnding?: boolean;
  /** Smaller forms of a scenario, smallest first. No verdict rests on them: the first that fails alike is drawn. */
  smaller?(scenario: Scenario): readonly Scenario[];
}

/** The options that are a grader's to choose. The others change from run to run. */
export type TrialWorld = Omit<WorldOptions, 'seed' | 'crash' | 'secondCrash' | 'traced'>;

/** How a scenario becomes a run. */
export interface Setting<Scenario, Played> {
  /** Builds the scenario in `world`, from `world.random(…)`, and runs the learner's code in it. */
  play(world: World, scenario: Scenario): Promise<Played>;
  world?: TrialWorld | ((scenario: Scenario) => TrialWorld);
  /**
   * Trials that crash a scenario at the same point share that run, as they always share the one with no crash.
   * Those runs then stay in memory for the whole check, which is why it is not the default.
   */
  shareCrashes?: boolean;
  /** A sentence that sets the scene before a failure. */
  scene?(scenario: Scenario): Message | undefined;
}

/** Fails a run that threw or got stuck. With `anyEnding`, put it after the checks that explain such a run better. */
export function mustReturn({ run: { ending } }: { run: Run }): Finding | undefined {
  return ending.status === 'returned' ? undefined : ending.finding;
}

/** What `find` says of the first item that it finds something in. */
export function firstFinding<Item>(
  items: Iterable<Item>,
  find: (item: Item) => Finding | undefined,
): Finding | undefined {
  for (const item of items) {
    const finding = find(item);
    if (finding) return finding;
  }
  return undefined;
}

/** What is wrong with a run. Misuse comes first, since whatever followed it is only its consequence. */
export function judgeRun<Scenario, Played extends { run: Run }>(
  { check, anyEnding }: Trial<Scenario, Played>,
  played: Played,
  scenario: Scenario,
): Finding | undefined {
  const { misuse, ending, started } = played.run;
  if (misuse) return misuse;
  if (ending.status !== 'returned' && !(anyEnding && started)) return ending.finding;
  const finding = firstFinding([check].flat(), (each) => each(played, scenario));
  return finding ?? (ending.status === 'stuck' ? ending.finding : undefined);
}
