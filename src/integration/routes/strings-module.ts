import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';
import type { Translations } from '../../core/text.js';
import { virtualModule } from './virtual-module.js';

/** Importing it puts the course's own interface strings to use. For most courses it is empty. */
export function stringsModule(translations: Translations): Plugin {
  return virtualModule('strings', () => {
    if (Object.values(translations).every((strings) => Object.keys(strings).length === 0)) return '';
    const text = fileURLToPath(new URL('../../core/text.js', import.meta.url));
    return `import { useTranslations } from ${JSON.stringify(text)}; useTranslations(${JSON.stringify(translations)});`;
  });
}
