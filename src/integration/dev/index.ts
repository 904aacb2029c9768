import type { IncomingMessage, ServerResponse } from 'node:http';
import path from 'node:path';
import { unescape } from 'node:querystring';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { normalizePath, type Plugin } from 'vite';
import { PROOF_PATH } from '../../components/author/proof.js';
import { tell } from '../../core/author-language.js';
import { formatProblem } from '../../course/problems.js';
import type { CourseData } from '../course-data.js';
import { withheldFiles } from '../routes/withheld-module.js';
import { type Notices, VERSION_ENTRY } from './client.js';
import { LiveCourse, type SyncPages } from './live-course.js';
import { problemPage } from './problem-page.js';
import { sendProof } from './proof-route.js';
import { type Refresh, syncPages } from './sync-pages.js';

/** Ensayo's own code, and the `node_modules` that holds Starlight and the other packages. */
function packageFolders(): string[] {
  const starlight = import.meta.resolve('@astrojs/starlight');
  return [new URL('../..', import.meta.url), starlight.replace(/(?<=\/node_modules\/).*/, '')].map((url) =>
    normalizePath(fileURLToPath(url)),
  );
}

function devPlugin(data: CourseData, sync: SyncPages): Plugin {
  const root = path.posix.join('/', data.base, '/');
  const inSite = (url: string): string => unescape(url.replace(/[?#].*/, '')).slice(root.length);
  const addressOf = (url: string): string => inSite(url).replace(/([^/])$/, '$1/');
  let live: LiveCourse | undefined;

  /** Answers a request for a proof, or for a page that has a problem. Gives `false` to leave the request to Astro. */
  async function handle(
    course: LiveCourse,
    url: string,
    { method }: IncomingMessage,
    response: ServerResponse,
  ): Promise<boolean> {
    const name = inSite(url);
    if (method === 'POST' && name.startsWith(PROOF_PATH)) {
      await sendProof(data, name.slice(PROOF_PATH.length), response);
      return true;
    }
    const isPage = !/^\/(@|__)|\.\w+(\?|$)/.test(url);
    if (!isPage && !name.startsWith('ensayo/')) return false;
    await course.catchUp(new Promise((resolve) => response.once('close', resolve)));
    if (!isPage) return false;
    response.setHeader('Server-Timing', `${VERSION_ENTRY};desc="${course.version}"`);
    const problems = await course.diagnosis.obstacles(addressOf(url));
    if (problems.length === 0) return false;
    response
      .writeHead(500, { 'Content-Type': 'text/html;charset=utf-8' })
      .end(problemPage(data.courseDir, problems));
    return true;
  }

  async function noticesFor(course: LiveCourse, url: string): Promise<Notices> {
    return {
      texts: (await course.diagnosis.notices(addressOf(url))).map(formatProblem),
      title: tell({ es: 'Problemas del curso', en: 'Problems in the course' }),
      close: tell({ es: 'Cerrar', en: 'Close' }),
    };
  }

  return {
    name: 'ensayo-dev',
    // Vite serves only the course's folder, and its packages may be installed in a folder above it.
    configResolved: ({ server }) => void server.fs.allow.push(...packageFolders()),
    hotUpdate: { order: 'pre', handler: ({ file }) => (live?.follows(file) ? [] : undefined) },
    configureServer(server) {
      // Astro also starts a server that only loads the content's configuration.
      if (!server.httpServer) return;
      const course = (live = new LiveCourse(server, data, sync));
      server.middlewares.use((request, response, next) => {
        handle(course, request.originalUrl ?? '/', request, response).then(
          (answered) => answered || next(),
          next,
        );
      });
      server.environments.client.hot.on(
        'ensayo:opened',
        (page: { version?: string; path: string }, client) => {
          if (page.version === undefined) return;
          if (page.version !== course.version) return client.send({ type: 'full-reload' });
          noticesFor(course, page.path).then(
            (notices) => notices.texts.length > 0 && client.send('ensayo:notices', notices),
            console.error,
          );
        },
      );
    },
  };
}

/** What `dev` adds: following the course's files, saying what is wrong with them, and `check` for the author panel. */
export function authoring(data: CourseData): AstroIntegration {
  const client = fileURLToPath(new URL('./client.js', import.meta.url));
  let refresh: Refresh;
  return {
    name: 'ensayo/authoring',
    hooks: {
      'astro:config:setup': ({ injectScript, updateConfig }) => {
        injectScript(
          'page',
          `import { followCourse } from ${JSON.stringify(client)}; followCourse(import.meta.hot);`,
        );
        updateConfig({
          vite: { plugins: [devPlugin(data, async () => syncPages(refresh, await withheldFiles(data)))] },
        });
      },
      'astro:server:setup': ({ refreshContent }) => void (refresh = refreshContent),
    },
  };
}
