import { groupBy } from '../group.js';
import { originalName } from '../names.js';
import type { MatchOptions } from './answers.js';
import { type Helpers, importedStem } from './helpers.js';
import {
  declaresCodeOf,
  isExactlyNamed,
  isGiven,
  isVersionOf,
  mainOffers,
  type Offer,
  partOffers,
  placeOf,
  testOffers,
} from './recognize.js';
import { placeIn, type Target, type Upload } from './upload.js';

/** Whether `offer` only imports the main file, as a test does, or was compiled from it. */
function derivesFrom(offer: Offer, main: Offer, helpers: Helpers): boolean {
  const [{ upload, target }, source] = [offer, main.upload];
  if (source === upload || target !== main.target || upload.chosen || !isExactlyNamed(source, main.part))
    return false;
  const isCompiled =
    upload.path.replace(/js$/, 'ts') === source.path &&
    !upload.exported &&
    source.text?.trim() !== target.starter[main.part]?.trim();
  return isCompiled || (!declaresCodeOf(upload, target) && helpers.importedBy(upload).includes(source));
}

/** Whether it has the name of a file that the student must add, and so is no main file under another name. */
function isAskedFor({ upload, target, part }: Offer): boolean {
  const stem = importedStem(originalName(upload.name));
  return !isExactlyNamed(upload, part) && (target.asked ?? []).some((path) => importedStem(path) === stem);
}

/** Each file's possible places in the student's answers. One that derives from an answer, or is another exercise's, has none. */
export function findOffers(
  uploads: Upload[],
  helpers: Helpers,
  { targets, others, soleTarget }: MatchOptions,
): Map<Upload, Offer[]> {
  const course = [...targets, ...others];
  const readable = uploads
    .filter(({ text, problem, receipt }) => (text !== undefined || problem) && !receipt)
    .filter(({ added }) => !added)
    .map((upload) => ({ upload, place: placeOf(upload, course) }));
  const files = readable.filter(({ upload }) => upload.kind !== 'support' || upload.chosen);
  const withoutHelpers = (offers: Offer[], importers: Offer[]): Offer[] => {
    const imports = importers.flatMap((offer) => [...helpers.bundle(offer).imported]);
    const imported = new Set(imports.map(([, upload]) => upload));
    // Where files may be added, `lib/index.ts` is no version of the `index.ts` that imports it.
    const inPlace = new Set(
      imports.flatMap(([name, each]) => (`/${placeIn(each)}`.endsWith(`/${name}`) ? each : [])),
    );
    const isPart = ({ upload, target, part }: Offer): boolean =>
      isExactlyNamed(upload, part) && !(target.addFiles && inPlace.has(upload));
    return offers.filter((offer) => isPart(offer) || !imported.has(offer.upload));
  };
  const sure = files.flatMap(({ upload, place }) => mainOffers(upload, targets, place));
  const renamedTests = readable
    .filter(({ upload }) => upload.kind === 'support' && !upload.chosen)
    .flatMap(({ upload, place }) => testOffers(upload, place ? [place] : targets));
  sure.push(...renamedTests.filter(({ target }) => !sure.some((offer) => offer.target === target)));
  // Code with neither the name nor the exports is an answer only if its folder or the instructor says so.
  const unnamed = files.flatMap(({ upload, place }): Offer[] => {
    const isCode = upload.kind === 'code' || (upload.kind !== 'data' && upload.chosen);
    const isKnown =
      sure.some((offer) => offer.upload === upload) || partOffers(upload, targets, place, sure).length > 0;
    if (!isCode || isKnown) return [];
    const isPlaced = soleTarget || place !== undefined;
    const isAnswered = (target: Target): boolean => sure.some((offer) => offer.target === target);
    const isMeant = (target: Target): boolean =>
      Boolean(upload.chosen) && (declaresCodeOf(upload, target) || isVersionOf(upload, target.main));
    // A quiz has no main file.
    return (place ? [place] : targets)
      .filter(({ main }) => main !== '')
      .filter((target) => !isGiven(upload, target) && ((isPlaced && !isAnswered(target)) || isMeant(target)))
      .map((target) => ({ upload, target, part: target.main }));
  });
  const possible = [...sure, ...unnamed].filter((offer) => !isAskedFor(offer));
  const candidates = withoutHelpers(possible, possible);
  const exact = candidates.filter(({ upload, part }) => isExactlyNamed(upload, part));
  const derived = candidates.filter((offer) => exact.some((main) => derivesFrom(offer, main, helpers)));
  const mains = candidates.filter((offer) => !derived.includes(offer));
  const taken = new Set(candidates.map(({ upload }) => upload));
  const parts = files
    .flatMap(({ upload, place }) => (taken.has(upload) ? [] : partOffers(upload, targets, place, mains)))
    .filter(({ part, target }) => part !== target.main);
  const all = [...mains, ...withoutHelpers(parts, mains)];
  return new Map([
    ...[...derived, ...all].map(({ upload }): [Upload, Offer[]] => [upload, []]),
    ...groupBy(all, ({ upload, target }) => (targets.includes(target) ? upload : [])),
  ]);
}
