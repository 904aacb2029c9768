import { existsSync } from 'node:fs';
import path from 'node:path';
import { chromium } from '@playwright/test';
import { run } from './run.js';

// The headless shell is a third lighter than Chromium. It cannot measure a page's memory, so the benchmark asks for a `full` browser.
const SHELL = 'chromium-headless-shell';
const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chrome.exe',
];
const MAC_CHROME = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

/** Keeps the browser itself from contacting other hosts. */
export const BROWSER_ARGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
];

function onPath(name) {
  return (process.env.PATH ?? '').split(path.delimiter).map((folder) => path.join(folder, name));
}

/** The path of Chromium or Chrome, or `undefined` when there is none. */
export function findBrowser({ full = false } = {}) {
  const chosen = process.env.ENSAYO_BROWSER;
  const names = full ? NAMES : [SHELL, ...NAMES];
  if (!chosen) return [...names.flatMap(onPath), MAC_CHROME, chromium.executablePath()].find(existsSync);
  const found = [path.resolve(chosen), ...onPath(chosen)].find(existsSync);
  if (!found) throw new Error(`ENSAYO_BROWSER is "${chosen}", and there is no such program.`);
  return found;
}

function installWithApt(name) {
  console.log("No Chromium or Chrome was found. Installing the system's Chromium with apt-get.");
  const env = { DEBIAN_FRONTEND: 'noninteractive' };
  run('apt-get', ['update', '-qq'], env);
  run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', name, 'fonts-liberation'], env);
}

function installWithPlaywright() {
  console.log("No Chromium or Chrome was found. Downloading Playwright's Chromium.");
  run('node', ['node_modules/@playwright/test/cli.js', 'install', '--no-shell', 'chromium']);
}

/** Like `findBrowser`, but installs one when there is none. */
export function ensureBrowser(wanted = {}) {
  if (!findBrowser(wanted) && process.getuid?.() === 0 && onPath('apt-get').some(existsSync))
    installWithApt(wanted.full ? 'chromium' : SHELL);
  if (!findBrowser(wanted)) installWithPlaywright();
  const browser = findBrowser(wanted);
  if (!browser)
    throw new Error('No browser could be installed. Install Chromium, or set ENSAYO_BROWSER to its path.');
  return browser;
}
