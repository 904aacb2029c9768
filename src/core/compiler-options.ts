/** The name of the DOM's declarations among an exercise's. They replace those of the sandbox's own globals. */
export const DOM_TYPES = 'lib.dom.d.ts';
/** The name under which any exercise's JSX library is declared, since a page's editors share one set of options. */
export const JSX_TYPES = 'ensayo-jsx';

/**
 * Shared by the editor and the type checker, so that they agree. Numbers stand for TypeScript's enums, which are not
 * loaded here.
 */
export const COMPILER_OPTIONS = {
  strict: true,
  /** ESNext. */
  target: 99,
  lib: ['lib.es2025.d.ts'],
  /** ESNext. */
  module: 99,
  /** Bundler. */
  moduleResolution: 100,
  /** Every file is a module. */
  moduleDetection: 3,
  allowImportingTsExtensions: true,
  allowJs: true,
  /** ReactJSX. */
  jsx: 4,
  jsxImportSource: JSX_TYPES,
  noEmit: true,
};
