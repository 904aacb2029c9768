import { localize } from './text.js';

// A process serves one author. The language is a global because Astro loads its own copies of this module.
const shared = globalThis as { ensayoAuthorLanguage?: string };

export function setAuthorLanguage(lang: string): void {
  shared.ensayoAuthorLanguage = lang;
}

/** `es` or `en`, whichever fits the command's `--lang`. */
export function authorLanguage(): string {
  return localize({ es: 'es', en: 'en' }, shared.ensayoAuthorLanguage ?? 'en');
}

/** A message for the course's author. Call it when the message is needed, and not when a module loads. */
export function tell(message: { es: string; en: string }): string {
  return localize(message, authorLanguage());
}
