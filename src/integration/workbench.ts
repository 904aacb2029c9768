import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import type { CourseData } from './course-data.js';
import type { Options } from './options.js';
import { courseModule } from './routes/course-module.js';
import { outlineModule } from './routes/outline-module.js';
import { QUICK_BUILD } from './routes/quick-build.js';
import { sharedChunks } from './routes/shared-chunks.js';
import { stringsModule } from './routes/strings-module.js';
import { vendorFiles } from './routes/vendor.js';
import { withheldModule } from './routes/withheld-module.js';
import { withoutUnusedChecker } from './routes/without-checker.js';

const ROUTES = {
  'ensayo/[kind]/[file].json': './routes/data.js',
  '[...locale]/ensayo/work': './routes/MyWorkPage.astro',
};
const SELF_TEST = { '[...locale]/ensayo/self-test': './routes/SelfTestPage.astro' };

const LAZY_ENTRIES = [
  '../components/workbench/mount.js',
  '../components/workbench/mount-varied.js',
  '../components/example/mount.js',
  '../components/editor/ts.worker.js',
  '../components/work-page/WorkPage.js',
  '../runtimes/embedded/browser-worker.js',
];

/** The libraries that this course's pages can never ask for. */
function unusedLibraries({ languages, webcontainer }: Options): string[] {
  return [
    ...(languages.some((lang) => /^es\b/.test(lang)) ? [] : ['monaco-spanish.js']),
    ...(webcontainer.use === 'off' ? ['xterm.js'] : []),
  ];
}

/** What `<Exercise>` and runnable snippets need of the site. */
export function workbench(data: CourseData): AstroIntegration {
  const { options } = data;
  return {
    name: 'ensayo/workbench',
    hooks: {
      'astro:config:setup': ({ command, config, injectRoute, injectScript, updateConfig }) => {
        injectScript(
          'page',
          `import ${JSON.stringify(fileURLToPath(new URL('../components/page-script.js', import.meta.url)))};`,
        );
        const routes = {
          ...ROUTES,
          ...(options.webcontainer.use !== 'off' && SELF_TEST),
        };
        for (const [pattern, file] of Object.entries(routes)) {
          injectRoute({
            pattern,
            entrypoint: fileURLToPath(new URL(file, import.meta.url)),
            prerender: true,
          });
        }
        const vendor = vendorFiles(config.build.assets, unusedLibraries(options));
        updateConfig({
          vite: {
            plugins: [
              courseModule(data),
              outlineModule(data),
              withheldModule(data),
              stringsModule(options.translations),
              vendor.page,
              sharedChunks(),
              withoutUnusedChecker(data),
              ...(command === 'build' ? QUICK_BUILD : []),
            ],
            // Otherwise `dev` finds each lazy library as it is first used, and reloads the page in mid-check.
            optimizeDeps: {
              entries: LAZY_ENTRIES.map((file) => fileURLToPath(new URL(file, import.meta.url))),
            },
            // Installed in node_modules, our routes would be left for Node to load, which knows no `astro:` module.
            resolve: { noExternal: ['ensayo', '@astrojs/starlight'] },
            worker: { format: 'es', plugins: () => [vendor.worker(), withoutUnusedChecker(data)] },
            // The compiler's declarations are this large, and are fetched only when they are needed.
            build: { chunkSizeWarningLimit: 2000 },
          },
        });
      },
    },
  };
}
