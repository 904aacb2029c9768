import type { Moment } from '../../course/assignments/moment.js';

// A global, because Astro loads its own copies of this module. An environment variable could be left set by mistake.
const shared = globalThis as { ensayoPreviewDate?: Moment };

export function setPreviewDate(date: Moment | undefined): void {
  shared.ensayoPreviewDate = date;
}

/** The command's `--date`. */
export const previewDate = (): Moment | undefined => shared.ensayoPreviewDate;
