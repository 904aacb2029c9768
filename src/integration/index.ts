import { fileURLToPath } from 'node:url';
import starlight from '@astrojs/starlight';
import type { AstroIntegration } from 'astro';
import { useTranslations } from '../core/text.js';
import { SETTINGS_FILE, stringsPath } from '../course/settings.js';
import { assignmentParts } from './assignments/index.js';
import { writeBuiltSite } from './built-site.js';
import { CourseData } from './course-data.js';
import { authoring } from './dev/index.js';
import { isolationHeaders, writeHeadersFile } from './headers.js';
import { leaveOut } from './left-out.js';
import { addMarkdownPlugins } from './markdown/plugins.js';
import { offline } from './offline.js';
import { readOptions, type EnsayoOptions } from './options.js';
import { projects } from './projects.js';
import { packageData } from './scorm.js';
import { searchFiles } from './search-files.js';
import { starlightConfig } from './starlight-config.js';
import { workbench } from './workbench.js';

export type { EnsayoOptions };

/** Turns an Astro project into a course: Starlight, the Markdown extensions and the workbench. */
export default function ensayo(userOptions: EnsayoOptions = {}): AstroIntegration {
  let headers: Record<string, string> = {};
  let base = '/';
  return {
    name: 'ensayo',
    hooks: {
      'astro:config:setup': async ({ command, config, addWatchFile, injectRoute, updateConfig }) => {
        const courseDir = fileURLToPath(config.root);
        const written = await readOptions(courseDir, userOptions);
        useTranslations(written.translations);
        const packaged = packageData(config, courseDir, written);
        const data = packaged ?? new CourseData(courseDir, config.base, written, command === 'dev');
        const { options } = data;
        for (const file of [SETTINGS_FILE, ...options.languages.map(stringsPath)])
          addWatchFile(new URL(file, config.root));
        headers = isolationHeaders(options.webcontainer);
        base = config.base;
        addMarkdownPlugins(config, options.languages);
        if (!options.favicon) {
          const entrypoint = fileURLToPath(new URL('./theme/favicon.js', import.meta.url));
          injectRoute({ pattern: 'favicon.svg', entrypoint });
        }
        const assignments = await assignmentParts(data);
        updateConfig({
          integrations: [
            starlight(starlightConfig(options, courseDir, assignments.routeMiddleware)),
            searchFiles(),
            workbench(data),
            data.forAuthor ? authoring(data) : leaveOut(data),
            assignments.integration,
            projects(data),
            ...(packaged ? [] : [offline(options.languages)]),
          ],
          server: { headers },
          devToolbar: { enabled: false },
        });
      },
      'astro:build:done': async ({ dir }) => {
        await writeHeadersFile(fileURLToPath(dir), base, headers);
        await writeBuiltSite(fileURLToPath(dir), base, headers);
      },
    },
  };
}
