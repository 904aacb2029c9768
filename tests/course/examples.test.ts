import { afterAll, expect, test } from 'vitest';
import { play } from '../../lib/core/replay.js';
import { loadWorlds } from '../../lib/course/worlds.js';
import { createNodeRuntime } from '../../lib/runtimes/embedded/node.js';
import { lessons } from './lessons';

const runtime = createNodeRuntime();
afterAll(() => runtime.dispose());
const worlds = await loadWorlds('.');
const runnable = lessons.flatMap(({ snippets }) => snippets).filter((snippet) => snippet.runnable);

test.each(runnable)('$file:$line runs, and leaves something to draw', async ({ file, world, code }) => {
  const { program, ...setup } = worlds[world];
  const files = { ...program.files, [`${program.learnerFolder}/main.ts`]: code };
  const playback = await play(
    runtime,
    { ...setup, program: { ...program, files } },
    { lang: file.includes('/en/') ? 'en' : 'es' },
  );
  expect(playback).not.toHaveProperty('halted');
  const { calls, machine } = playback.replay.trace;
  expect(calls.length + (machine?.steps.length ?? 0)).toBeGreaterThan(0);
});

test.each([
  ['is forgotten in a crash', 'export const', /^after 1 120$/m],
  ['is warned of, where the workflow cannot be reloaded', 'const', /^Export the workflow/],
])('a module variable of the crash sweep %s', async (_, declared, printed) => {
  const { code } = runnable.find(
    (each) => each.file.includes('/en/') && each.code.includes('allCrashPoints'),
  );
  const inMemory = `let paid = false;
    ${declared} payBonus: Workflow = async (store) => {
      if (paid) return;
      const account = await store.get('account');
      paid = true;
      await store.set('account', { points: account.points + 10 });
    };`;
  const { program, ...setup } = worlds.loyalty;
  const main = code.replace(/export const payBonus[^]*?\n};/, inMemory);
  const files = { ...program.files, [`${program.learnerFolder}/main.ts`]: main };
  const log = [];
  const onEvent = (event) => event.type === 'log' && log.push(event.line.text);
  await play(runtime, { ...setup, program: { ...program, files } }, { lang: 'en' }, { onEvent });
  expect(log.join('\n')).toMatch(printed);
});
