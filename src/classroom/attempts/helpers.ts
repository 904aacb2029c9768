import { spellingProblem } from '../../core/file-names.js';
import { isCodeFile, resolveRelative } from '../../core/specifiers.js';
import { groupBy } from '../group.js';
import { baseName, earlierNames, stemOf } from '../names.js';
import type { Offer } from './recognize.js';
import { computesImport, referencesOf, scanOf } from './source-scan.js';
import { latestOf, placeIn, supersedes, type Upload } from './upload.js';

/** A part of an answer, and the student's own files that it imports. */
export interface Bundle {
  /** By the name that each takes in the answer. */
  files: Map<string, Upload>;
  /** Those of `files` that an import or a link leads to, by the same names. */
  imported: Map<string, Upload>;
  /** Every file that an import could mean, earlier versions included. */
  candidates: Upload[];
  /** Imports that none of the student's files satisfies. */
  missing: string[];
  /** Imports that one of them might satisfy, except that it lies outside the answer's folder or has differing versions. */
  blocked: { specifier: string; uploads: Upload[]; outside: boolean }[];
}

export const importedStem = (specifier: string): string => stemOf(baseName(specifier)).toLowerCase();

/** Finds what code imports among a student's files, whatever a platform or a file system did to their names and folders. */
export class Helpers {
  private readonly byName: Map<string, Upload[]>;
  private readonly files: Upload[];

  constructor(uploads: readonly Upload[]) {
    const files = (this.files = uploads.filter(
      ({ kind, name, receipt }) =>
        ['code', 'support', 'data'].includes(kind) ||
        (kind === 'text' && !receipt && /\.(css|html)$/i.test(name)),
    ));
    const imported = new Set(files.flatMap(referencesOf).map(importedStem));
    this.byName = groupBy(files, ({ name }) => {
      const names = earlierNames(name);
      // `step-2.ts` is no copy of `step.ts` where something imports it.
      const own = names.findIndex((each) => imported.has(stemOf(each)));
      return names.slice(0, own + 1 || undefined);
    });
  }

  /**
   * A part with its helpers. Only what is imported goes in, so that other work in the folder counts neither for an answer
   * nor against its size. Where files may be added, an export goes in whole, and so does a folder whose code computes
   * what it imports.
   */
  bundle({ upload, target, part }: Offer): Bundle {
    const bundle: Bundle = {
      files: new Map([[part, upload]]),
      imported: new Map(),
      candidates: [],
      missing: [],
      blocked: [],
    };
    const isKnown = (name: string): boolean =>
      bundle.files.has(name) || Object.hasOwn(target.starter, name) || Object.hasOwn(target.readOnly, name);
    const follow = (specifier: string, name: string, importer: Upload, isNeeded: boolean): void => {
      if (resolveRelative(specifier, name, isKnown).found) return;
      const candidates = this.candidates(specifier, importer);
      bundle.candidates.push(...candidates);
      const uploads = latestOf(candidates);
      const [first] = uploads;
      const { found } = resolveRelative(specifier, name, (path) =>
        this.named(path).includes(first as Upload),
      );
      const outside = found?.startsWith('../') ?? false;
      if (!first || !found) bundle.missing.push(...(isNeeded ? [specifier] : []));
      else if (outside || uploads.some(({ text }) => text?.trim() !== first.text?.trim()))
        bundle.blocked.push({ specifier, uploads, outside });
      else for (const each of [bundle.files, bundle.imported]) each.set(found, first);
    };
    const up = '../'.repeat(part.split('/').length - 1);
    const isMain = part === target.main;
    for (const asked of isMain ? (target.asked ?? []) : []) follow(up + asked, part, upload, true);
    for (const [name, importer] of bundle.files) {
      const imports = isCodeFile(name) ? scanOf(importer).imports : [];
      for (const specifier of imports) follow(specifier, name, importer, true);
      if (!target.addFiles && !target.typed) continue;
      // A page's link may lead to a picture, and types count only where they are judged.
      for (const path of referencesOf({ name, text: importer.text }).filter(
        (each) => !imports.includes(each),
      ))
        if (!isCodeFile(name) || target.typed) follow(path, name, importer, isCodeFile(name));
      if (!target.addFiles || !(upload.exported ? isMain && name === part : computesImport(importer)))
        continue;
      for (const [own, file] of this.around(upload, part))
        if (
          !isKnown(own) &&
          (file.added || (!file.exported && !spellingProblem(own, target.addFiles.endings)))
        )
          bundle.files.set(own, file);
    }
    return bundle;
  }

  /** The files under the folder of the answer that `upload` is a part of, by their names there. */
  private around(upload: Upload, part: string): [string, Upload][] {
    const depth = upload.folders.length - (part.split('/').length - 1);
    const root = upload.folders
      .slice(0, Math.max(0, depth))
      .map((folder) => `${folder}/`)
      .join('');
    return this.files
      .filter((file) => placeIn(file).startsWith(root) && (!upload.exported || file.path === upload.path))
      .map((file) => [placeIn(file).slice(root.length).normalize(), file]);
  }

  /** The files that the imports of `upload` may refer to. */
  importedBy(upload: Upload): Upload[] {
    return scanOf(upload).imports.flatMap((specifier) => this.candidates(specifier, upload));
  }

  private named(path: string): Upload[] {
    return this.byName.get(baseName(path).normalize().toLowerCase()) ?? [];
  }

  /** The files at the place that the import names, and any newer of that name. Failing those, that name anywhere. */
  private candidates(specifier: string, importer: Upload): Upload[] {
    const folderOf = (path: string): string[] => path.toLowerCase().split('/').slice(0, -1);
    // No platform has moved or renamed a file inside an export, so an import resolves there as it did in the page.
    const isIntact = (each: Upload, path: string): boolean =>
      !each.added || !importer.exported || (each.path === importer.path && placeIn(each) === path);
    const find = (fits: (upload: Upload, path: string) => boolean): Upload[] => {
      const at = (path: string): Upload[] =>
        this.named(path).filter((each) => each !== importer && fits(each, path) && isIntact(each, path));
      const { found } = resolveRelative(
        specifier,
        [...importer.folders, ''].join('/'),
        (path) => at(path).length > 0,
      );
      return found ? at(found) : [];
    };
    const inPlace = find(({ folders }, path) => String(folders).toLowerCase() === String(folderOf(path)));
    const anywhere = find(
      ({ folders }, path) =>
        !/\/index\.\w+$/.test(path) || folders.at(-1)?.toLowerCase() === folderOf(path).at(-1),
    );
    if (inPlace.length === 0) return anywhere;
    return [...inPlace, ...anywhere.filter((other) => inPlace.every((own) => supersedes(other, own)))];
  }
}
