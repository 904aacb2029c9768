// No module runs until all that it is imported with has arrived, and then they run in order. So the compiler's download
// starts as Monaco's ends: it takes no bandwidth from the editor, and goes on while Monaco starts.
import './fetch-compiler.js';

export { MonacoSession, restartTypeChecker } from './monaco-session.js';
