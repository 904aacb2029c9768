import { typeChecker } from './monaco-workers.js';

typeChecker.fetchCompiler();
