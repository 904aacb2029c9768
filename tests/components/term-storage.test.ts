import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Progress } from '../../lib/components/assignments/progress.js';
import { VariedStore } from '../../lib/components/variants/varied-store.js';
import { useStorage } from './storage';

test("format 1 of a student's id, a removed file and an assignment's last download is read", () => {
  const { items } = useStorage(JSON.parse(readFileSync('tests/fixtures/browser-term-v1.json', 'utf8')));
  const assignment = { id: 'week-1', exercises: [{ id: 'split' }] };
  const progress = new Progress({ id: 'demo', base: '/course/', scope: '/course/#demo' }, [assignment]);
  expect(progress.workOn('split')).toMatchObject({ files: { 'main.ts': '// mine' }, removed: ['helper.ts'] });
  expect(progress.lastExport(assignment)).toEqual({ at: 1_800_000_000_000, isCurrent: true });
  items['ensayo:1:/course/#demo:work:split:main.ts'] = '// changed';
  expect(progress.lastExport(assignment).isCurrent).toBe(false);

  const view = { id: 'other', starter: {}, readOnly: {}, tabs: [], questions: [], webcontainer: {} };
  expect(new VariedStore(view, progress.storage).knownId).toBe('s-1042');
});
