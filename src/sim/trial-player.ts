import { type Finding, innermost } from '../core/finding.js';
import { pageSnapshot, shown as job } from '../core/page.js';
import type { CrashPoint, Replay, Trace } from '../core/trace.js';
import { distinctCrashPoints, recoveryCrashPoints } from './measures.js';
import type { Run } from './record.js';
import { afterScene } from './scene.js';
import { judgeRun, type Setting, type Trial } from './trial.js';
import { World, type WorldOptions } from './world.js';

/** Names a trial and a seed. `part` is the trial's place, where a criterion has several. */
export type TrialAddress = { criterion: string; part?: number; seed: number };

/** Names one run, as JSON, so that it can be played again. */
type RunAddress = TrialAddress & {
  /** The scenario's place in its trial. */
  index: number;
  /** The place, among the scenario's smaller forms, of the one to play instead. */
  shrunk?: number;
  /** Null asks for no crash, where a replay would otherwise choose one. */
  crash?: CrashPoint | null;
  secondCrash?: CrashPoint;
};

/** `failsLike` asks for the first smaller form whose fault is of that kind. */
export type ReplayRequest = TrialAddress & Partial<RunAddress> & { failsLike?: string };

/** The page that each run left. A run that criteria share is judged long after its page has gone. */
const pages = new WeakMap<Run, string>();

/** The known mistake or, failing that, what went wrong and on which of the learner's lines. */
function kindOf(finding: Finding): string {
  return (
    finding.mistake ?? `${innermost(finding).key} ${/\/solution\/[^:\n]+:\d+/.exec(finding.stack ?? '')}`
  );
}

function scenarioAt<Scenario, Played>(trial: Trial<Scenario, Played>, address: RunAddress): Scenario {
  const { criterion, index, shrunk } = address;
  if (!(index in trial.scenarios)) throw new Error(`"${criterion}" has no scenario ${index}.`);
  const scenario = trial.scenarios[index] as Scenario;
  return shrunk === undefined ? scenario : (trial.smaller?.(scenario)[shrunk] as Scenario);
}

function shownIndex<Scenario, Played>({ scenarios, shown }: Trial<Scenario, Played>): number {
  return shown === undefined ? scenarios.length - 1 : scenarios.indexOf(shown);
}

/** The runs that add one crash to this one. */
function withOneMoreCrash<Scenario, Played extends { run: Run }>(
  trial: Trial<Scenario, Played>,
  address: RunAddress,
  played: Played,
): RunAddress[] {
  const { crashes } = trial;
  if (!crashes || address.secondCrash) return [];
  if (address.crash) {
    const points = crashes === 'twice' ? recoveryCrashPoints(played.run) : [];
    return points.map((secondCrash) => ({ ...address, secondCrash }));
  }
  const points =
    typeof crashes === 'function'
      ? crashes(played, scenarioAt(trial, address))
      : distinctCrashPoints(played.run);
  return points.map((crash) => ({ ...address, crash }));
}

/** Plays trials in one setting: all their runs for a verdict, or one of them for the timeline. */
export class TrialPlayer<Scenario, Played extends { run: Run }> {
  constructor(
    private readonly setting: Setting<Scenario, Played>,
    /** The runs that trials share, by scenario and then by crash. */
    private readonly played = new Map<Scenario, { seed: number; runs: Map<string, Played> }>(),
  ) {}

  /** A player that describes its scenarios with another `scene`, and shares this one's runs. */
  withScene(scene: Setting<Scenario, Played>['scene']): TrialPlayer<Scenario, Played> {
    return new TrialPlayer({ ...this.setting, scene }, this.played);
  }

  /** What is wrong with the first run that fails, if one does. */
  async findFault(trial: Trial<Scenario, Played>, address: TrialAddress): Promise<Finding | undefined> {
    if (trial.scenarios.length === 0) throw new Error(`No scenario tests "${address.criterion}".`);
    const starts = trial.scenarios.map((_, index) => ({ ...address, index }));
    const fault = await this.search(trial, starts);
    if (!fault || !trial.smaller) return fault?.finding;
    const { index } = fault.address;
    if (trial.smaller(scenarioAt(trial, fault.address)).length === 0) return fault.finding;
    return { ...fault.finding, smaller: [{ ...address, index, failsLike: kindOf(fault.finding) }] };
  }

  /** Traces one run. A request that names no scenario gets the trial's `shown`, or else its last. */
  async replay(trial: Trial<Scenario, Played>, request: ReplayRequest): Promise<Replay> {
    const address = await this.runToShow(trial, request);
    const played = await this.playAt(trial, address, true);
    return {
      scenario: address,
      canCrash: trial.crashes !== undefined,
      trace: played.run.trace as Trace,
      finding: this.judge(trial, address, played),
    };
  }

  /** Plays a scenario in a world of its own, and judges nothing. */
  async play(scenario: Scenario, options: WorldOptions): Promise<Played> {
    const { world } = this.setting;
    const own = typeof world === 'function' ? world(scenario) : world;
    if (job.page) await job.page.cleanup();
    const played = await this.setting.play(new World({ ...own, ...options }), scenario);
    const dom = pageSnapshot();
    if (dom !== undefined) pages.set(played.run, dom);
    return played;
  }

  private async runToShow(trial: Trial<Scenario, Played>, request: ReplayRequest): Promise<RunAddress> {
    const { criterion, part, seed, index = shownIndex(trial), shrunk, crash, secondCrash } = request;
    const address = { criterion, part, seed, index, shrunk };
    if (request.failsLike !== undefined) return this.smallestLike(trial, address, request.failsLike);
    if (crash !== undefined || !trial.crashes) return { ...address, crash: crash ?? undefined, secondCrash };
    if (typeof trial.crashes !== 'function') return address;
    return withOneMoreCrash(trial, address, await this.playAt(trial, address))[0] ?? address;
  }

  /** The forms are tried with no trace, which costs more than a run. If none fails alike, the whole scenario is shown. */
  private async smallestLike(
    trial: Trial<Scenario, Played>,
    whole: RunAddress,
    kind: string,
  ): Promise<RunAddress> {
    for (const shrunk of trial.smaller?.(scenarioAt(trial, whole)).keys() ?? []) {
      // A smaller scenario makes other calls, so the crash that breaks it must be found anew.
      const fault = await this.search(trial, [{ ...whole, shrunk }]);
      if (fault && kindOf(fault.finding) === kind) return fault.address;
    }
    return whole;
  }

  /** All runs with no crash come before any with one, so that the learner sees the simplest failure. */
  private async search(
    trial: Trial<Scenario, Played>,
    starts: readonly RunAddress[],
  ): Promise<{ address: RunAddress; finding: Finding } | undefined> {
    const queue = [...starts];
    for (const address of queue) {
      const played = await this.playAt(trial, address);
      const next = withOneMoreCrash(trial, address, played);
      const onlyPicksCrashes = typeof trial.crashes === 'function' && next.length > 0;
      const finding = onlyPicksCrashes ? undefined : this.judge(trial, address, played);
      if (finding) return { address, finding };
      queue.push(...next);
    }
    return undefined;
  }

  private async playAt(trial: Trial<Scenario, Played>, address: RunAddress, traced = false): Promise<Played> {
    const { seed, crash, secondCrash } = address;
    const scenario = scenarioAt(trial, address);
    const options = { seed, crash: crash ?? undefined, secondCrash, traced };
    if (traced || secondCrash || (crash && !this.setting.shareCrashes)) return this.play(scenario, options);

    // Only the last seed's runs are kept, since a grader may try many seeds.
    const known = this.played.get(scenario);
    const runs = known?.seed === seed ? known.runs : new Map<string, Played>();
    this.played.set(scenario, { seed, runs });
    const key = crash ? `${crash.call} ${crash.at}` : '';
    const played = runs.get(key) ?? (await this.play(scenario, options));
    runs.set(key, played);
    return played;
  }

  private judge(trial: Trial<Scenario, Played>, address: RunAddress, played: Played): Finding | undefined {
    const scenario = scenarioAt(trial, address);
    const finding = judgeRun(trial, played, scenario);
    if (!finding) return undefined;
    const scene = played.run.started ? this.setting.scene?.(scenario) : undefined;
    const dom = pages.get(played.run);
    return { ...(dom && { dom }), ...afterScene(finding, played.run, scene), scenario: address };
  }
}
