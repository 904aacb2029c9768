/** The type checker's worker, for a downloaded exercise. The build writes it. */
declare const kit: typeof import('./kit.js').default;
export default kit;
