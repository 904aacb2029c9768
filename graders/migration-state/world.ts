import { type AnswerByKind, type CrashPoint, type Replay, replayOf, type Trace } from 'ensayo/sim';
import { judge } from './checks';
import { predictedModel } from './design';
import { testRuns } from './ending';
import { type Model, playModel } from './model';
import { type Migration, play, type Scenario } from './play';
import { FULL_SIZE, SMALL_SIZE, Trials } from './scenarios';

type Asked = Partial<Omit<Scenario, 'crash'>> & {
  criterion?: string;
  crash?: CrashPoint | null;
  /** Either of these asks for the questions' workflow, in place of the learner's code. */
  model?: Model;
  answers?: { checkpoints: string[]; 'crash-cost': AnswerByKind['predict'] };
};

function firstFullTest({ run }: Migration): number | undefined {
  return testRuns(run.calls).find(({ unmigrated }) => !unmigrated)?.call.id;
}

/** For a criterion about crashes that holds, a crash that shows it holding. */
async function tellingCrash(criterion: string, scenario: Scenario): Promise<CrashPoint | undefined> {
  if (criterion !== 'resume' && criterion !== 'crash-anywhere') return undefined;
  const whole = await play(scenario);
  const firstWrite = whole.run.answered.find(
    ({ changed, lane }) => changed && whole.tree.some(({ path }) => path === lane),
  );
  const call = criterion === 'resume' ? firstFullTest(whole) : firstWrite?.id;
  return call === undefined ? undefined : { call, at: criterion === 'resume' ? 'before' : 'after' };
}

/** After a crash that the criterion says nothing about, all that can be asked is that the run ends rightly. */
function fairCriterion(criterion: string, migration: Migration): string {
  const { crash } = migration.run;
  const covered = !crash || (criterion === 'resume' && crash.call === firstFullTest(migration));
  return covered ? criterion : 'crash-anywhere';
}

async function chooseScenario(criterion: string, asked: Asked): Promise<Scenario> {
  const { seed = 1, pace = 'even', testsPass } = asked;
  const size = asked.size ?? (criterion === 'crash-anywhere' ? SMALL_SIZE : FULL_SIZE);
  if (testsPass !== undefined) return { seed, size, pace, testsPass, crash: asked.crash ?? undefined };
  const fault = await new Trials(seed, size).findFault(criterion);
  if (fault) return fault.scenario as Scenario;
  const scenario = { seed, size, pace, testsPass: criterion === 'migrates' || criterion === 'parallel' };
  return { ...scenario, crash: await tellingCrash(criterion, scenario) };
}

/** Unless `testsPass` is given, it plays the first run in which the criterion fails, if there is one. */
export async function run(asked: Asked): Promise<Replay> {
  const { criterion = 'migrates', answers } = asked;
  const model =
    asked.model ??
    (answers && predictedModel(asked.seed ?? 1, answers.checkpoints, answers['crash-cost'].case));
  if (model) return replayOf((await playModel(model, true)).run, { model });

  const scenario = await chooseScenario(criterion, asked);
  const migration = await play(scenario, true);
  return {
    scenario: { ...scenario, criterion },
    canCrash: true,
    trace: migration.run.trace as Trace,
    finding: judge(fairCriterion(criterion, migration), migration),
  };
}
