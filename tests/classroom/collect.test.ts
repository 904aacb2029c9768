import { readFileSync } from 'node:fs';
import path from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { collect } from '../../lib/classroom/collect.js';
import { originalName } from '../../lib/classroom/names.js';
import { readExercise } from '../../lib/course/exercises.js';
import { folderWith } from '../support/command';
import { zip } from './class';

const targets = await Promise.all(['image-pipeline', 'migration-state'].map((id) => readExercise('.', id)));
const code = (mark) => `export async function processImages() {} // ${mark}`;
const WORK = JSON.parse(readFileSync('tests/fixtures/work-v1.json', 'utf8'));
const exported = (mark, more = {}) =>
  JSON.stringify({
    ...WORK,
    exercises: { 'image-pipeline': { files: { 'pipeline.ts': code(mark) } } },
    ...more,
  });

/** Reads `files` as a zip and as a folder, which must agree, and checks that every input is accounted for. */
async function read(files, { soleTarget = false, zipOnly = false } = {}) {
  const options = {
    targets: soleTarget ? targets.slice(0, 1) : targets,
    soleTarget,
    others: soleTarget ? targets.slice(1) : [],
    courseId: 'agent-workflows',
    lang: 'en',
  };
  const sources = [
    path.join(await folderWith({ 'class.zip': zip(files) }), 'class.zip'),
    ...(zipOnly ? [] : [await folderWith(files)]),
  ];
  const results = [];
  for (const source of sources) {
    const { submissions, inputRecords, doubts } = await collect(source, options);
    for (const name of zipOnly ? [] : Object.keys(files)) {
      expect(
        inputRecords.some((record) => name.startsWith(record.path) || record.path.startsWith(name)),
        name,
      ).toBe(true);
    }
    results.push({
      graded: submissions
        .filter(({ person }) => !doubts.some(({ students }) => students.includes(person.student)))
        .map(({ person: { student }, exercise, files: own, late }) =>
          [
            student.id,
            student.name,
            exercise,
            Object.entries(own)
              .map(([name, text]) => `${name}:${text.split('// ').at(-1)}`)
              .sort()
              .join(),
            ...(late ? ['late'] : []),
          ].join('|'),
        )
        .sort(),
      doubts: [
        ...doubts.map(({ paths, reason }) => `${paths[0]}: ${reason}`),
        ...inputRecords
          .filter(
            (each) => each.outcome === 'doubt' && !doubts.some(({ paths }) => paths.includes(each.path)),
          )
          .map(({ path: file, reason }) => `${file}: ${reason}`),
      ].sort(),
    });
  }
  expect(results.at(-1).graded).toEqual(results[0].graded);
  return results[0];
}

describe('layouts', () => {
  test('Canvas: late flags, the newest resubmission, zips, namesakes and anonymous marking', async () => {
    const { graded, doubts } = await read({
      'garcíaana_3143_200_pipeline.ts': code('old'),
      'garcíaana_LATE_3143_207_pipeline-1.ts': code('new'),
      'garcíaana_77_300_work.zip': zip({
        'x/Pipeline.TS': code('other'),
        'x/env.ts': '',
        '__MACOSX/x/._Pipeline.TS': '\0',
      }),
      'LATE_anon_aB3dE_301_final.ts': code('anon'),
      'luis_5_400_pipeline.ts': `import './my_util';${code('first')}`,
      'luis_5_401_my_util.ts': '// a',
      'luis_5_402_my_util-1.ts': '// b',
      'eva_6_500_pipeline.ts': code('first'),
      'eva_6_501_second try.ts': code('renamed'),
    });
    expect(graded).toEqual([
      '3143|garcíaana|image-pipeline|pipeline.ts:new|late',
      '5|luis|image-pipeline|my_util.ts:b,pipeline.ts:first',
      '77|garcíaana|image-pipeline|pipeline.ts:other',
      'aB3dE|anon aB3dE|image-pipeline|pipeline.ts:anon|late',
    ]);
    expect(doubts).toEqual([expect.stringMatching(/^eva.*different versions/)]);
  });

  test('Moodle: folders and flat', async () => {
    const { graded } = await read({
      'Ana_M Pérez_17_assignsubmission_file_/pipeline.ts.txt': code('a'),
      'Ana_M Pérez_18_assignsubmission_file/migration.ts': '// b',
      'Luis_19_assignsubmission_file_pipeline (1).ts': code('c'),
      'Luis_19_assignsubmission_file_flowchart.mmd': '// d',
    });
    expect(graded).toEqual([
      '17|Ana_M Pérez|image-pipeline|pipeline.ts:a',
      '18|Ana_M Pérez|migration-state|migration.ts:b',
      '19|Luis|image-pipeline|flowchart.mmd:d,pipeline.ts:c',
    ]);
  });

  test('Gradescope: groups, and the newest of two', async () => {
    const entry = (folder, day, ...people) =>
      `${folder}:\n  :created_at: 2026-03-0${day} 10:00:00.000000000 Z\n  :submitters:\n${people.map(([name, sid]) => `  - :name: ${name}\n    :sid: ${sid}\n`).join('')}`;
    const { graded } = await read({
      'export/submission_metadata.yml':
        entry('submission_9', 1, ['Ana', '007']) + entry('submission_2', 2, ['Ana', '007'], ['Luis', '8']),
      'export/submission_9/pipeline.ts': code('old'),
      'export/submission_2/pipeline.ts': code('new'),
    });
    expect(graded).toEqual([
      '007|Ana|image-pipeline|pipeline.ts:new',
      '8|Luis|image-pipeline|pipeline.ts:new',
    ]);
  });

  test('GitHub Classroom, with clutter and two exercises', async () => {
    const { graded, doubts } = await read({
      'hw-submissions/hw-ana/src/pipeline.ts': code('a'),
      'hw-submissions/hw-ana/migration-state/mine.ts': 'export const migrate = 1; // b',
      'hw-submissions/hw-ana/node_modules/x/pipeline.ts': code('no'),
      'hw-submissions/hw-ana/.git/HEAD': '',
      'hw-submissions/hw-ana/README.md': '',
      'hw-submissions/hw-luis/pipeline.ts': targets[0].starter['pipeline.ts'],
      'hw-submissions/hw-luis/answer.ts': code('c'),
    });
    expect([graded, doubts]).toEqual([
      [
        'ana|ana|image-pipeline|pipeline.ts:a',
        'ana|ana|migration-state|migration.ts:b',
        'luis|luis|image-pipeline|pipeline.ts:c',
      ],
      [],
    ]);
  });

  test.each([
    [{ 'ana/pipeline.ts': code('a') }],
    [{ 'all/ana/image-pipeline/pipeline.ts': code('a') }],
    [{ 'image-pipeline/ana.ts': code('a') }],
    [{ 'ana.zip': zip({ 'pipeline.ts': code('a') }) }],
    [{ 'download.zip': zip({ 'ana/pipeline.ts': code('a') }) }],
  ])('a class of one is not taken for a wrapper: %#', async (files) => {
    expect((await read(files)).graded).toEqual(['ana|ana|image-pipeline|pipeline.ts:a']);
  });

  test('names that differ only in their Unicode form stay two students', async () => {
    const { graded } = await read(
      { 'José/pipeline.ts': code('a'), ['José/pipeline.ts'.normalize('NFD')]: code('b') },
      { zipOnly: true },
    );
    expect(graded).toEqual([
      'José #2|José|image-pipeline|pipeline.ts:a',
      'José|José|image-pipeline|pipeline.ts:b',
    ]);
  });
});

test('an exported file gives its name and its newest work, and a damaged or foreign one says why not', async () => {
  const { graded, doubts } = await read({
    'a/one.json': exported('new', { exportedAt: '2027-01-01T00:00:00.000Z' }),
    'a/two.json': exported('old'),
    'b.json': exported('b').slice(0, -9),
    'c.json': exported('c', { course: 'another' }),
    'd.json': exported('d').replace('pipeline.ts', '../../grader.test.ts'),
  });
  expect(graded).toEqual(['a|Ñandú Prueba|image-pipeline|pipeline.ts:new']);
  expect(doubts).toEqual([
    expect.stringMatching(/^b.*damaged/),
    expect.stringMatching(/^c.*another course/),
    expect.stringMatching(/^d.*damaged/),
  ]);
});

test('what is ambiguous is said, not guessed, and --exercise settles a nameless file', async () => {
  const files = {
    'a/pipeline.ts': code(1),
    'a/pipeline (1).ts': code(2),
    'b/pipeline.ts': code(1),
    'b/pipeline (1).ts': code(1),
    'c.ts': '// c',
    'd.pdf': '',
    'e/pipeline.ts': 'e\0x\0',
  };
  const { graded, doubts } = await read(files);
  expect(graded).toEqual(['b|b|image-pipeline|pipeline.ts:1']);
  expect(doubts.join('\n')).toMatch(
    /^a.*not clear which counts.*\nc.ts.*--exercise.*\nd.pdf.*\ne.*not UTF-8/,
  );
  expect((await read(files, { soleTarget: true })).graded).toContain('c|c|image-pipeline|pipeline.ts:c');
});

test('past a limit only that submission is refused, and a path cannot lead out', async () => {
  const nested = (depth) =>
    depth === 0 ? zip({ 'pipeline.ts': code('deep') }) : zip({ 'in.zip': nested(depth - 1) });
  const lying = zip({ 'pipeline.ts': 'x'.repeat(3_000_000) });
  const bytes = Buffer.from(lying);
  bytes.writeUInt32LE(10, bytes.lastIndexOf('PK\x01\x02') + 24);
  const { graded, doubts } = await read(
    {
      'a.zip': nested(2),
      'b.zip': nested(3),
      'c.zip': lying,
      'd.zip': new Uint8Array(bytes),
      'e.zip': zip(Object.fromEntries(Array.from({ length: 2001 }, (_, index) => [`${index}.ts`, '']))),
      'f.zip': 'not a zip',
      'g.zip': zip({ '../../pipeline.ts': code('g') }),
    },
    { zipOnly: true },
  );
  expect(graded).toEqual(['a|a|image-pipeline|pipeline.ts:deep', 'g|g|image-pipeline|pipeline.ts:g']);
  expect(doubts.join('\n')).toMatch(
    /^b.*more than 3 zips.*\nc.*2 MB.*\nd.*too many bytes.*\ne.*2000 files.*\nf.*cannot be read/,
  );
});

test('a name is recognised however it was copied and saved', () => {
  const marks = fc.array(fc.constantFrom(' (1)', '(12)', '-2', ' - Copy', ' copia', ' copy 3'), {
    maxLength: 3,
  });
  fc.assert(
    fc.property(
      fc.mixedCase(fc.constant('pipeline')),
      marks,
      fc.mixedCase(fc.constantFrom('.ts', '.ts.txt', '.ts-1.txt')),
      (stem, added, ending) => {
        expect(originalName(stem + added.join('') + ending)).toBe('pipeline.ts');
      },
    ),
    { seed: 1 },
  );
});
