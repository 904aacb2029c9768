/** To the editor's compiler worker, ahead of any work: download the compiler. */
export const FETCH_COMPILER = 'fetch-compiler';
/** From that worker: the compiler did not arrive. */
export const NOT_LOADED = 'not-loaded';
