import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import type { CourseData } from '../course-data.js';
import { assignmentsModule } from './module.js';
import { refuseBorrowedFiles, releaseSummary } from './summary.js';

const ROUTES = {
  '[...locale]/ensayo/assignments': './AssignmentsPage.astro',
  '[...locale]/ensayo/assignments/[id]': './AssignmentPage.astro',
};

const own = (file: string): string => fileURLToPath(new URL(file, import.meta.url));

export interface AssignmentParts {
  integration: AstroIntegration;
  /** For Starlight. */
  routeMiddleware: string[];
}

/** The pages of the open assignments. A build with none adds no routes; `dev` always does, since one may be added. */
export async function assignmentParts(data: CourseData): Promise<AssignmentParts> {
  const hasPages = data.forAuthor || (await data.assignments()).length > 0;
  return {
    routeMiddleware: hasPages || data.preview ? [own('./route-middleware.js')] : [],
    integration: {
      name: 'ensayo/assignments',
      hooks: {
        'astro:config:setup': ({ injectRoute, updateConfig }) => {
          for (const [pattern, file] of hasPages ? Object.entries(ROUTES) : [])
            injectRoute({ pattern, entrypoint: own(file), prerender: true });
          const define = { 'import.meta.env.ENSAYO_ASSIGNMENTS': JSON.stringify(hasPages) };
          updateConfig({ vite: { define, plugins: [assignmentsModule(data)] } });
        },
        'astro:build:start': () => refuseBorrowedFiles(data),
        'astro:build:done': async () => {
          for (const line of await releaseSummary(data)) console.log(line);
        },
      },
    },
  };
}
