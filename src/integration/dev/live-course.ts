import { randomUUID } from 'node:crypto';
import path from 'node:path';
import { isRunnableDevEnvironment, normalizePath, type ViteDevServer } from 'vite';
import { PAGES_FOLDER } from '../../course/pages.js';
import { SETTINGS_FILE } from '../../course/settings.js';
import { ASSIGNMENTS_MODULE } from '../assignments/module.js';
import type { CourseData } from '../course-data.js';
import { COURSE_MODULE } from '../routes/course-module.js';
import { OUTLINE_MODULE } from '../routes/outline-module.js';
import { Changes } from './changes.js';
import { Diagnosis } from './diagnosis.js';

const DATA_FOLDERS = ['exercises', 'graders', 'examples', 'assignments'];
/** Astro's lists of what the pages import. On a course's first run it misses their changes. */
const IMPORT_LISTS = ['.astro/content-modules.mjs', '.astro/content-assets.mjs'];

/** Reads the pages again, and gives the error that stopped it, if one did. */
export type SyncPages = () => Promise<unknown>;

/**
 * Keeps the dev server in step with the course's files. A change is applied all at once, between requests, so no page is
 * rendered from some old modules and some new.
 */
export class LiveCourse {
  /** Identifies the state of the files that the server is using. It is empty until they are first read. */
  version = '';
  diagnosis!: Diagnosis;
  private readonly changes: Changes;
  private readonly rendering = new Set<Promise<unknown>>();
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly server: ViteDevServer,
    private readonly data: CourseData,
    private readonly syncPages: SyncPages,
  ) {
    const places = this.absolute([...DATA_FOLDERS, PAGES_FOLDER, 'strings', SETTINGS_FILE]);
    this.changes = new Changes(places);
    let pause: NodeJS.Timeout | undefined;
    server.watcher.add(places).on('all', (_event, file) => {
      if (!this.version || !this.changes.covers(file)) return;
      // An editor may empty a file before it writes it, and a command writes several.
      clearTimeout(pause);
      pause = setTimeout(() => void this.catchUp().catch(console.error), 100).unref();
    });
  }

  /** Whether a change to `file` is ours to handle, and not Vite's. */
  follows(file: string): boolean {
    return this.changes.covers(file) || this.absolute(IMPORT_LISTS).includes(path.resolve(file));
  }

  /** Applies what has changed on disk. With `response`, later changes wait until that response has been sent. */
  catchUp(response?: Promise<unknown>): Promise<void> {
    const done = this.queue.then(async () => {
      const changed = await this.changes.take();
      if (changed.length > 0) await this.applyChanges(changed);
      if (!response) return;
      this.rendering.add(response);
      void response.then(() => this.rendering.delete(response));
    });
    this.queue = done.catch(() => undefined);
    return done;
  }

  private absolute(names: string[]): string[] {
    return names.map((name) => path.join(this.data.courseDir, name));
  }

  private async applyChanges(changed: string[]): Promise<void> {
    await Promise.all(this.rendering);
    const isFirst = this.version === '';
    const touches = (folders: string[]): boolean =>
      this.absolute(folders).some((folder) => changed.some((file) => file.startsWith(folder + path.sep)));
    const stale = [OUTLINE_MODULE];
    if (touches(DATA_FOLDERS)) {
      this.data.forget();
      stale.push(COURSE_MODULE, ASSIGNMENTS_MODULE);
    }
    const pagesError =
      isFirst || touches([PAGES_FOLDER, 'assignments']) ? await this.syncPages() : this.diagnosis.pagesError;
    this.invalidate([...(isFirst ? [] : changed), ...this.absolute(IMPORT_LISTS)], stale);
    this.diagnosis = new Diagnosis(this.data, pagesError);
    this.version = randomUUID();
    // A course with its own content loader needs these lists watched, and they exist only after the first reading.
    if (isFirst) return void this.server.watcher.add(this.absolute(IMPORT_LISTS));
    this.server.environments.client.hot.send({ type: 'full-reload' });
    void this.diagnosis.report().catch(console.error);
  }

  private invalidate(files: string[], ids: string[]): void {
    for (const environment of Object.values(this.server.environments)) {
      const { moduleGraph } = environment;
      const modules = [
        ...files.flatMap((file) => [...(moduleGraph.getModulesByFile(normalizePath(file)) ?? [])]),
        ...ids.flatMap((id) => moduleGraph.getModuleById(id) ?? []),
      ];
      const reached = new Set<(typeof modules)[number]>();
      for (const module of modules) moduleGraph.invalidateModule(module, reached);
      if (!isRunnableDevEnvironment(environment)) continue;
      const { evaluatedModules } = environment.runner;
      for (const { id } of reached) {
        const evaluated = evaluatedModules.getModuleById(id ?? '');
        if (evaluated) evaluatedModules.invalidateModule(evaluated);
      }
      // Astro then asks each route for its paths again.
      environment.hot.send('astro:content-changed', {});
    }
  }
}
