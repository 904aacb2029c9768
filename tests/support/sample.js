export const EXHAUSTIVE = Boolean(process.env.ENSAYO_EXHAUSTIVE);

/** Of cases that try one thing on much the same input, the first of each kind. `ENSAYO_EXHAUSTIVE=1` takes them all. */
export function oneOfEach(cases, kindOf) {
  const kinds = cases.map(kindOf);
  return cases.filter((_, index) => EXHAUSTIVE || kinds.indexOf(kinds[index]) === index);
}
