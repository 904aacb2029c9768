import { execFileSync } from 'node:child_process';
import { chromium } from '@playwright/test';
import { listen } from '../lib/cli/serve.js';
import { BROWSER_ARGS, ensureBrowser } from '../scripts/browser.js';

const OUT = '.ensayo/bench-site';
let built = false;

async function withBrowser(work, url) {
  const browser = await chromium.launch({
    executablePath: ensureBrowser({ full: true }),
    args: [...BROWSER_ARGS, '--enable-blink-features=ForceEagerMeasureMemory'],
  });
  return work(browser, url).finally(() => browser.close());
}

/** Builds and serves the site, or takes the one at `ENSAYO_SITE_URL`, and lends `work` a browser and the site's address. */
export async function withSite(work) {
  if (process.env.ENSAYO_SITE_URL) return withBrowser(work, process.env.ENSAYO_SITE_URL);
  if (!built) execFileSync(process.execPath, ['bin/ensayo.js', 'build', '--out', OUT], { stdio: 'pipe' });
  built = true;
  const { server, url } = await listen({ course: '.', out: OUT, port: 0, lang: 'en' });
  return withBrowser(work, url).finally(() => server.close());
}
