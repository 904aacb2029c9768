import { ANSWERS_FILE, answerFiles, readStored } from '../../core/questions/files.js';
import { isTestFile } from '../../core/specifiers.js';
import { distinct } from '../group.js';
import { baseName, earlierNames, originalName, stemOf, VERSION } from '../names.js';
import { importedStem } from './helpers.js';
import { scan, scanOf } from './source-scan.js';
import { partsOf, type Target, type Upload } from './upload.js';

/** A possible place for a file: as this `part` of the answer to `target`. */
export interface Offer {
  upload: Upload;
  target: Target;
  part: string;
}

const plainName = (name: string): string => baseName(name).normalize().toLowerCase();

export const isNamed = ({ name }: Upload, part: string): boolean =>
  earlierNames(name).includes(plainName(part));
export const isExactlyNamed = ({ name }: Upload, part: string): boolean =>
  earlierNames(name)[0] === plainName(part);

/** Whether a file is named as a version of `part`, as `words_final.docx` and `words.ts.new` are of `words.ts`. */
export function isVersionOf({ name }: Upload, part: string): boolean {
  const [own, whole] = [plainName(name), plainName(part)];
  const isMarked = (marked: string, plain: string): boolean =>
    marked !== plain && marked.replace(VERSION, '') === plain;
  return isMarked(own, whole) || isMarked(stemOf(own), stemOf(whole));
}

export const holdsTests = ({ name }: Upload): boolean => isTestFile(originalName(name));

const starterExports = new Map<string, string[]>();

/** The names that the starter's file exports. */
export function namesIn({ starter }: Target, part: string): string[] {
  const text = starter[part] ?? '';
  if (!starterExports.has(text)) starterExports.set(text, [...scan(text).exported]);
  return starterExports.get(text) ?? [];
}

/** Whether a file has code of the exercise's in it. */
export const declaresCodeOf = (upload: Upload, target: Target): boolean =>
  Object.keys(target.starter).some((part) =>
    namesIn(target, part).some((name) => scanOf(upload).declared.has(name)),
  );

/** The exercise that a file is known to belong to, or whose name it or its innermost such folder bears. */
export function placeOf({ exercise, folders, name }: Upload, course: readonly Target[]): Target | undefined {
  const names = exercise ? [exercise] : [...folders, name].map((each) => stemOf(originalName(each)));
  return names.map((each) => course.find(({ id }) => id === each)).findLast(Boolean);
}

/** Filters the offers by each test in turn. A test that none of them passes is skipped. */
function narrowed(offers: Offer[], ...tests: ((offer: Offer) => boolean)[]): Offer[] {
  return tests.reduce(
    (left, test) => (left.length > 1 && left.some(test) ? left.filter(test) : left),
    offers,
  );
}

/** The parts whose name the file has. Where two share it, as `a/index.ts` and `b/index.ts`, its folders decide. */
function namedParts(upload: Upload, target: Target): Offer[] {
  const folders = `/${upload.folders.join('/')}/`.toLowerCase();
  const offers = [...partsOf(target), ...Object.keys(target.readOnly)]
    .filter((part) => isNamed(upload, part))
    .sort((a, b) => b.length - a.length)
    .map((part) => ({ upload, target, part }));
  const isInPlace = ({ part }: Offer): boolean =>
    folders.endsWith(`/${part.slice(0, -baseName(part).length)}`.toLowerCase());
  const [exact, placed] = [
    narrowed(offers, ({ part }) => isExactlyNamed(upload, part)),
    offers.filter(isInPlace),
  ];
  return exact.length > 1 && placed.length > 0 ? placed.slice(0, 1) : exact;
}

/** Whether it is a copy of a file that the exercise gives, and that the student cannot change. */
export const isGiven = (upload: Upload, target: Target): boolean =>
  namedParts(upload, target).some(({ part }) => Object.hasOwn(target.readOnly, part));

/** The exercises whose main file this may be, by its name and by what it exports. More than one raises a doubt. */
export function mainOffers(upload: Upload, targets: readonly Target[], place: Target | undefined): Offer[] {
  const exportsIts = (target: Target): boolean =>
    namesIn(target, target.main).some((name) => scanOf(upload).exported.has(name));
  if (place) {
    // A folder that is named after one exercise may hold another's files too.
    const own = mainOffers(upload, [place], undefined);
    return own.length > 0 || upload.exercise
      ? own
      : mainOffers(upload, targets.filter(exportsIts), undefined);
  }
  const isMain = (target: Target): boolean =>
    namedParts(upload, target).some(({ part }) => part === target.main);
  const mayBeRenamed = upload.kind === 'code' || upload.chosen;
  const named = targets.filter(isMain);
  const renamed = targets.filter(
    (target) => mayBeRenamed && namedParts(upload, target).length === 0 && exportsIts(target),
  );
  const found = named.some(exportsIts) ? named.filter(exportsIts) : [...named, ...renamed];
  return found.map((target) => ({ upload, target, part: target.main }));
}

/** The exercises that ask for tests of the code that these tests import. */
export function testOffers(upload: Upload, targets: readonly Target[]): Offer[] {
  const imported = holdsTests(upload) ? scanOf(upload).imports.map(importedStem) : [];
  return targets
    .filter(({ main }) => isTestFile(main))
    .filter(({ main, starter }) =>
      scan(starter[main] ?? '').imports.some((each) => imported.includes(importedStem(each))),
    )
    .map((target) => ({ upload, target, part: target.main }));
}

function answeredIds(upload: Upload): string[] {
  if (!/^\s*\{/.test(upload.text ?? '')) return [];
  const read = readStored({ [ANSWERS_FILE]: upload.text ?? '' });
  return 'stored' in read ? Object.keys(read.stored) : [];
}

/** The parts other than a main file that this may be. `mains` tell which exercises the student has answered. */
export function partOffers(
  upload: Upload,
  targets: readonly Target[],
  place: Target | undefined,
  mains: readonly Offer[],
): Offer[] {
  const ids = answeredIds(upload);
  const answeredCount = ({ target }: Offer): number =>
    target.questions.filter(({ id }) => ids.includes(id)).length;
  const hasMain = ({ target }: Offer): boolean => mains.some((main) => main.target === target);
  const isBesideMain = ({ target }: Offer): boolean =>
    mains.some((main) => main.target === target && String(main.upload.folders) === String(upload.folders));

  const isInPlace = ({ target }: Offer): boolean => target === (place ?? target);

  const open = place ? distinct([place, ...(upload.exercise ? [] : targets)]) : targets;
  const possible = open.flatMap((target) => {
    const named = namedParts(upload, target);
    if (named.length > 0) {
      // A helper of one exercise's may have the name of another's second file.
      const isOwn = (offer: Offer): boolean =>
        !Object.hasOwn(target.starter, offer.part) || hasMain(offer) || targets.length === 1;
      return named.filter((offer) => partsOf(target).includes(offer.part) && isOwn(offer));
    }
    // Answers are known by their questions, and a diagram by its kind, under any name.
    const isDiagram = originalName(upload.name).endsWith('.mmd');
    return answerFiles({ questions: target.questions })
      .map((part) => ({ upload, target, part }))
      .filter((offer) => (offer.part === ANSWERS_FILE ? answeredCount(offer) > 0 : isDiagram));
  });
  const offers = possible.filter(
    (offer) => isInPlace(offer) || isBesideMain(offer) || answeredCount(offer) > 0,
  );
  const most = Math.max(...offers.map(answeredCount));
  return narrowed(
    offers,
    (offer) => answeredCount(offer) === most,
    isInPlace,
    isBesideMain,
    hasMain,
    ({ part }) => isNamed(upload, part),
  );
}
