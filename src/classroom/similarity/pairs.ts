// Finds the answers to one exercise that share code which is neither given nor common. Dolos makes the fingerprints.
// Its own index compares every pair, which a class of thousands cannot wait for.
import { WinnowFilter } from '@dodona/dolos-core';
import type { Files } from '../../core/json.js';
import { groupBy } from '../group.js';
import { fixedNames, type Outline, outlineOf } from './outline.js';

/** The shortest passage that counts, in words of an outline. It is about two lines. */
const PASSAGE = 12;
/** An answer with less than this of its own is too short to tell anything by. */
const LEAST_OWN_WORDS = 40;
const LEAST_SHARE = 0.7;
const PARTNERS = 3;
/** A passage is common if more answers than this have it, and more than a tenth of them. */
const FEW = 10;

const EVERY_PASSAGE = new WinnowFilter(PASSAGE, 1);
const SAMPLE = new WinnowFilter(PASSAGE, 4);

export interface Side<Work> {
  /** All the works that have this outline. The lines are those of the first. */
  works: Work[];
  /** By file, the lines that the other side has too. */
  lines: Map<string, Set<number>>;
}

export interface SimilarPair<Work> {
  sides: [Side<Work>, Side<Work>];
  /** How much of the shorter answer's own code is in the other, from 0 to 1. */
  share: number;
  /** How many words of an outline that is. */
  words: number;
}

interface Answer<Work> {
  works: { work: Work; outline: Outline }[];
  words: string[];
  /** The hash of the passage that begins at each word. */
  passages: number[];
}

const passagesOf = (words: string[]): number[] => EVERY_PASSAGE.fingerprints(words).map(({ hash }) => hash);
const countOf = (flags: Uint8Array): number => flags.reduce((sum, flag) => sum + flag, 0);

/** A flag for each word that is in a passage which `has` accepts. */
function covered({ words, passages }: Answer<unknown>, has: (hash: number) => boolean): Uint8Array {
  const flags = new Uint8Array(words.length);
  for (const [start, hash] of passages.entries()) if (has(hash)) flags.fill(1, start, start + PASSAGE);
  return flags;
}

function commonPassages(answers: readonly Answer<unknown>[]): number[] {
  const counts = new Map<number, number>();
  for (const { passages } of answers)
    for (const hash of new Set(passages)) counts.set(hash, (counts.get(hash) ?? 0) + 1);
  const most = Math.max(FEW, answers.length / 10);
  return [...counts].flatMap(([hash, count]) => (count > most ? hash : []));
}

/** Pairs each answer with the few that share most fingerprints with it, as a share of the shorter one's. Each pair comes once. */
function likelyPairs(samples: readonly number[][]): [number, number][] {
  const holders = new Map<number, number[]>();
  for (const [index, sample] of samples.entries())
    for (const hash of sample) (holders.get(hash) ?? holders.set(hash, []).get(hash))?.push(index);
  const pairs = samples.flatMap((sample, index) => {
    const shared = new Map<number, number>();
    for (const hash of sample)
      for (const other of holders.get(hash) ?? []) shared.set(other, (shared.get(other) ?? 0) + 1);
    shared.delete(index);
    const shareOf = ([other, count]: [number, number]): number =>
      count / Math.min(sample.length, samples[other]?.length ?? 1);
    return [...shared]
      .filter((entry) => shareOf(entry) > LEAST_SHARE / 4)
      .sort((a, b) => shareOf(b) - shareOf(a))
      .slice(0, PARTNERS)
      .map(([other]): [number, number] => [Math.min(index, other), Math.max(index, other)]);
  });
  return [...new Map(pairs.map((pair) => [pair.join(), pair])).values()];
}

function sideOf<Work>(works: Answer<Work>['works'], flags: Uint8Array): Side<Work> {
  const places = works[0]?.outline.places.filter((_, index) => flags[index]) ?? [];
  const byFile = [...groupBy(places, ({ file }) => file)];
  return {
    works: works.map(({ work }) => work),
    lines: new Map(byFile.map(([file, own]) => [file, new Set(own.map(({ line }) => line))])),
  };
}

/** The most alike first. Each of `given` is a set of files that anyone could have copied. */
export function similarPairs<Work extends { files: Files }>(
  works: readonly Work[],
  given: readonly Files[],
): { pairs: SimilarPair<Work>[]; unread: Work[] } {
  const fixed = fixedNames(given.flatMap((files) => Object.values(files)));
  const read = works.map((work) => ({ work, outline: outlineOf(work.files, fixed) }));
  const parsed = read.flatMap(({ work, outline }) => (outline ? { work, outline } : []));
  // Copies count as one answer, or enough of them would make their code common.
  const answers = [...groupBy(parsed, ({ outline }) => outline.words.join(' ')).values()].map((same) => {
    const words = same[0]?.outline.words ?? [];
    return { works: same, words, passages: passagesOf(words) };
  });
  // A starter need not parse, so each file is taken alone.
  const givenPassages = given
    .flatMap((files) => Object.entries(files))
    .flatMap(([name, text]) => passagesOf(outlineOf({ [name]: text }, fixed)?.words ?? []));
  const discounted = new Set([...givenPassages, ...commonPassages(answers)]);
  const comparable = answers
    .map((answer) => ({
      ...answer,
      own: covered(answer, (hash) => discounted.has(hash)).map((flag) => 1 - flag),
    }))
    .filter(({ own }) => countOf(own) >= LEAST_OWN_WORDS);
  type Comparable = (typeof comparable)[number];

  function compare(one: Comparable, other: Comparable): SimilarPair<Work> {
    const sharedBy = (answer: Comparable, { passages }: Comparable): Uint8Array => {
      const theirs = new Set(passages);
      return covered(answer, (hash) => theirs.has(hash)).map(
        (flag, index) => flag & (answer.own[index] ?? 0),
      );
    };
    const [left, right] = [sharedBy(one, other), sharedBy(other, one)];
    const words = Math.min(countOf(left), countOf(right));
    const share = words / Math.min(countOf(one.own), countOf(other.own));
    return { sides: [sideOf(one.works, left), sideOf(other.works, right)], share, words };
  }

  const copies = comparable
    .filter((answer) => answer.works.length > 1)
    .map((answer) =>
      compare({ ...answer, works: answer.works.slice(0, 1) }, { ...answer, works: answer.works.slice(1) }),
    );
  const samples = comparable.map(({ words }) => [
    ...new Set(SAMPLE.fingerprints(words).flatMap(({ hash }) => (discounted.has(hash) ? [] : hash))),
  ]);
  const near = likelyPairs(samples).map(([one, other]) =>
    compare(comparable[one] as Comparable, comparable[other] as Comparable),
  );
  const pairs = [...copies, ...near].filter(
    ({ share, words }) => share >= LEAST_SHARE && words >= LEAST_OWN_WORDS,
  );
  return {
    pairs: pairs.sort((a, b) => b.share - a.share || b.words - a.words),
    unread: read.flatMap(({ work, outline }) => (outline ? [] : work)),
  };
}
