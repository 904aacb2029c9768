import { shorten } from './differences.js';
import { type Copy, type LmsRecord, writeRecord } from './record.js';

export type StartersOf = (name: string, file: string) => string[];

const isExample = (name: string): boolean => name.startsWith('example/');

function shortened(name: string, copy: Copy, startersOf: StartersOf): Copy {
  const files = Object.entries(copy.files).map(([file, text]) => [
    file,
    typeof text === 'string' ? shorten(text, startersOf(name, file)) : text,
  ]);
  return { ...copy, files: Object.fromEntries(files) as Copy['files'] };
}

/**
 * The record to send in place of `sent`, in at most `room` characters if the scores alone fit. The platform's copy of an
 * exercise is dropped only for a later copy of the same exercise, or to make room for the scores.
 */
export function fit(
  sent: LmsRecord,
  here: Pick<LmsRecord, 'scores' | 'copies'>,
  room: number,
  startersOf: StartersOf,
): LmsRecord {
  const latest = { ...sent.copies };
  for (const [name, copy] of Object.entries(here.copies))
    if (copy.at >= (latest[name]?.at ?? 0)) latest[name] = copy;
  const times = { ...sent.leftOut };
  for (const [name, { at }] of Object.entries(latest)) times[name] = Math.max(at, times[name] ?? 0);
  const recordOf = (copies: LmsRecord['copies']): LmsRecord => ({
    scores: here.scores,
    copies,
    leftOut: Object.fromEntries(Object.entries(times).filter(([name, at]) => at > (copies[name]?.at ?? 0))),
  });
  const fits = (copies: LmsRecord['copies']): boolean => writeRecord(recordOf(copies)).length <= room;

  // Whole files come first, since they can be read whatever becomes of the starter.
  if (fits(latest)) return recordOf(latest);
  const inOrder = (copies: LmsRecord['copies']): [string, Copy][] =>
    Object.entries(copies)
      .sort(([a, inA], [b, inB]) => Number(isExample(a)) - Number(isExample(b)) || inB.at - inA.at)
      .map(([name, copy]) => [name, shortened(name, copy, startersOf)]);
  const wanted = inOrder(latest);
  if (fits(Object.fromEntries(wanted))) return recordOf(Object.fromEntries(wanted));

  const kept = inOrder(sent.copies).filter(([name]) => !isExample(name));
  while (kept.length > 0 && !fits(Object.fromEntries(kept))) kept.pop();
  let copies = Object.fromEntries(kept);
  // Those that the platform has go first, since one that shrank makes room.
  const [known, others] = [true, false].map((has) => wanted.filter(([name]) => name in copies === has));
  for (const [name, copy] of [...(known ?? []), ...(others ?? [])])
    if (fits({ ...copies, [name]: copy })) copies = { ...copies, [name]: copy };
  const record = recordOf(copies);
  return fits(copies) ? record : { ...record, leftOut: {} };
}
