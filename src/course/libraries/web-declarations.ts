import { DOM_TYPES, JSX_TYPES } from '../../core/compiler-options.js';
import type { Files } from '../../core/json.js';
import type { Dependencies } from '../../core/runtime.js';
import { readVendorFile } from './vendor-file.js';

const ASSETS = `
declare module '*.module.css' { const names: Readonly<Record<string, string>>; export default names; }
declare module '*.css' {}
declare module '*?raw' { const text: string; export default text; }
`;

/** The types of the DOM and of JSX, by their path in `node_modules`, for an exercise that has either. */
export function webDeclarations({ dom, jsx }: Dependencies): Files {
  return {
    ...(dom && { [DOM_TYPES]: readVendorFile('lib.dom.d.txt').toString() + ASSETS }),
    ...(jsx && { [`${JSX_TYPES}/jsx-runtime.d.ts`]: `export * from '${jsx}/jsx-runtime';` }),
  };
}
