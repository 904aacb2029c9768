// The bundled compiler is cut down by rewriting its text, so it is compared with the published one.
import { readFileSync } from 'node:fs';
import published from 'typescript';
import { expect, test } from 'vitest';
import lean from '../../lib/vendor/typescript.js';

const read = (name: string) => readFileSync(`node_modules/typescript/lib/${name}`, 'utf8');
const SPANISH = JSON.parse(read('es/diagnosticMessages.generated.json'));
const FILES = {
  '/lib.d.ts': read('lib.es5.d.ts'),
  '/area.ts': '/** In square units. */\nexport const area = (side: number) => side * side;',
  '/main.ts': `interface Shape { size(): number }
    class Box implements Shape {}
    const  wrong: string = area(2, 3);
    const shape: Shape = { size: () => wrong.lenght };
    function late() { await shape.size(`,
};

/** All that Monaco asks of the language service, at each word of a faulty file. */
function answersOf(ts, messages) {
  ts.setLocalizedDiagnosticMessages(messages);
  const service = ts.createLanguageService({
    getCompilationSettings: () => ({ strict: true, noLib: true, target: 99, module: 99 }),
    getScriptFileNames: () => Object.keys(FILES),
    getScriptVersion: () => '1',
    getScriptSnapshot: (name) => FILES[name] && ts.ScriptSnapshot.fromString(FILES[name]),
    getCurrentDirectory: () => '/',
    getDefaultLibFileName: () => '/lib.d.ts',
    fileExists: (name) => name in FILES,
    readFile: (name) => FILES[name],
  });
  const [file, text, format] = ['/main.ts', FILES['/main.ts'], ts.getDefaultFormatCodeSettings('\n')];
  const errors = ['Syntactic', 'Semantic', 'Suggestion'].flatMap((kind) =>
    service[`get${kind}Diagnostics`](file),
  );
  const answers = {
    errors: errors.map(({ start, code, messageText }) => [
      start,
      code,
      ts.flattenDiagnosticMessageText(messageText),
    ]),
    fixes: errors.flatMap(({ start, length, code }) =>
      service.getCodeFixesAtPosition(file, start, start + length, [code], format, {}),
    ),
    outline: service.getNavigationTree(file),
    formatted: service.getFormattingEditsForDocument(file, format),
    words: [...text.matchAll(/\b(?:Shape|wrong|size|lenght)\b|$/g)].map(({ index }) => [
      service.getQuickInfoAtPosition(file, index),
      service.getCompletionsAtPosition(file, index)?.entries.map(({ name }) => name),
      service.getCompletionEntryDetails(file, index, 'length'),
      service.getSignatureHelpItems(file, index),
      service.getDefinitionAtPosition(file, index),
      service.getReferencesAtPosition(file, index),
      service.getDocumentHighlights(file, index, [file]),
      service.getRenameInfo(file, index),
      service.findRenameLocations(file, index, false, false),
    ]),
  };
  ts.setLocalizedDiagnosticMessages(undefined);
  return answers;
}

test.each([
  ['English', undefined, 'Cannot find name'],
  ['Spanish', SPANISH, 'No se encuentra el nombre'],
])('the bundled compiler answers as the published one does, in %s', (_, messages, words) => {
  const answers = answersOf(lean, messages);
  expect(answers).toEqual(answersOf(published, messages));
  expect(String(answers.errors)).toContain(words);
  expect(answers.fixes.map(({ fixName }) => fixName)).toEqual(expect.arrayContaining(['import', 'spelling']));
});
