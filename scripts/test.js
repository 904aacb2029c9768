// Runs every check, also after one has failed, and ends with a summary. Two lanes keep two cores busy.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { EXHAUSTIVE } from '../tests/support/sample.js';

const npmScript = (name, ...args) => [process.env.npm_execpath, 'run', '--silent', name, '--', ...args];

// The longest go first, but for one that needs no browser and so can run while one is installed.
const STEPS = {
  Playwright: npmScript('test:browser'),
  ESLint: npmScript('lint'),
  Vitest: npmScript('test:unit'),
  // Vitest tries other seeds.
  'ensayo check': ['bin/ensayo.js', 'check', '--seeds', '1'],
  Types: npmScript('typecheck'),
  Prettier: npmScript('format:check'),
};
const NEED_A_BROWSER = ['Playwright', 'Vitest'];

const summary = [];

/** A step's output is printed as it ends, so that the lanes do not mix. */
async function runStep(name, args) {
  console.log(`Running ${name}…`);
  const [start, output] = [performance.now(), []];
  const step = spawn('node', args, { stdio: ['ignore', 'pipe', 'pipe'] });
  for (const stream of [step.stdout, step.stderr]) stream.on('data', (chunk) => output.push(chunk));
  const [code] = await once(step, 'close');
  console.log(`\n── ${name}\n${Buffer.concat(output)}`);
  if (code !== 0) process.exitCode = 1;
  summary.push(
    `${code === 0 ? 'passed' : 'FAILED'}  ${name} (${Math.round((performance.now() - start) / 1000)} s)`,
  );
}

const browser = runStep('Browser', [
  '-e',
  "import('./scripts/browser.js').then((found) => console.log(found.ensureBrowser()))",
]);
const waiting = Object.entries(STEPS).values();
async function lane() {
  for (const [name, args] of waiting) {
    if (NEED_A_BROWSER.includes(name)) await browser;
    await runStep(name, args);
  }
}
await Promise.all([lane(), lane()]);
console.log(`\n${summary.join('\n')}`);
if (!EXHAUSTIVE) console.log('Some tests took a sample of the course. ENSAYO_EXHAUSTIVE=1 takes all of it.');
