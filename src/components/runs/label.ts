import { defineStrings } from '../../core/text.js';

/** What is shown before the pane's script has loaded. The other strings load with it. */
export const say = defineStrings('runs', {
  short: { es: 'Ejecución', en: 'Run' },
  notYet: {
    es: 'Al comprobar verás aquí, llamada a llamada, lo que hace tu código.',
    en: 'After a check, this shows what your code did, call by call.',
  },
  none: {
    es: 'Esta comprobación no tiene ninguna ejecución que dibujar.',
    en: 'This check has no run to draw.',
  },
  play: { es: 'Dibujar la ejecución', en: 'Draw the run' },
});
