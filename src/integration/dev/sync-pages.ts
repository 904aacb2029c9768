import { setTimeout as sleep } from 'node:timers/promises';
import type { HookParameters } from 'astro';

export type Refresh = HookParameters<'astro:server:setup'>['refreshContent'];

export const PAGES_LOADER = 'ensayo-pages';
const [TRIES, PAUSE_MILLISECONDS] = [150, 100];

/** Has Astro read the pages again, and gives the error that stopped it, if one did. */
export async function syncPages(refresh: Refresh, withheld: string[]): Promise<unknown> {
  const context: { error?: unknown; withheld: string[] } = { withheld };
  let hasRun = false;
  const options = {
    context,
    get loaders() {
      hasRun = true;
      return [PAGES_LOADER];
    },
  };
  // After a change Astro reloads the content's configuration, and meanwhile silently ignores this request.
  // It reads `loaders` only when it acts on one.
  for (let tries = 0; tries < TRIES && !hasRun; tries++) {
    if (tries > 0) await sleep(PAUSE_MILLISECONDS);
    await refresh?.(options);
  }
  return context.error;
}
