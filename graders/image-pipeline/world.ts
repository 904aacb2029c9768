import { type Replay, replayOf, type Trace } from 'ensayo/sim';
import { CHECKS } from './checks';
import { type Batch, BATCH_SIZE, play, type Scenario } from './play';
import { editsOf } from './studio';

/** A run on the learner's own pictures, which no criterion judges. */
function withPictures({ photos, run: played }: Batch, scenario: Scenario): Replay {
  const written = played.ending.status === 'returned' ? [...played.ending.observed.written] : [];
  const pictures = written.map(([path, { picture }]) => ({
    path,
    source: photos.indexOf(picture.source),
    edits: editsOf(picture),
  }));
  return { ...replayOf(played, scenario), pictures: pictures.sort((a, b) => a.source - b.source) };
}

export async function run(asked: Partial<Scenario>): Promise<Replay> {
  const scenario = { criterion: 'outputs', seed: 1, size: BATCH_SIZE, ...asked };
  const batch = await play(scenario, true);
  if (scenario.pictures) return withPictures(batch, scenario);
  return {
    scenario,
    trace: batch.run.trace as Trace,
    finding: CHECKS[scenario.criterion]?.(batch),
  };
}
