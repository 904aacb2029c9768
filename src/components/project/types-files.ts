import library from '../../checker/library.js';
import standardLibrary from '../../checker/standard-library.js';
import typesKit from './types-kit.js';

const moduleOf = (value: unknown): string => `export default ${JSON.stringify(value)};\n`;

/** What a downloaded exercise also needs if its types are judged: the checker, with the declarations that it imports. */
export default {
  ...typesKit,
  files: {
    ...typesKit.files,
    'library.js': moduleOf(library),
    'standard-library.js': moduleOf(standardLibrary),
  },
};
