import type { Plugin } from 'vite';
import type { CourseData } from '../course-data.js';
import { virtualModule } from './virtual-module.js';

/** The files of the pages that Astro must not get. `dev` serves them all, unless it previews a date. */
export async function withheldFiles(data: CourseData): Promise<string[]> {
  return data.showsUnopened ? [] : (await data.publication()).withheld.map(({ page }) => page.file);
}

export function withheldModule(data: CourseData): Plugin {
  return virtualModule('withheld', async () => {
    return `export default ${JSON.stringify(await withheldFiles(data))};`;
  });
}
