import { defineStrings } from '../../core/text.js';
import './label.js';

export const say = defineStrings('runs', {
  run: { es: 'Ejecución', en: 'The run' },
  failure: { es: 'El caso más pequeño que falla', en: 'The smallest failing case' },
  inFull: { es: 'Ver el caso completo', en: 'See the full case' },
  smallest: { es: 'Ver el caso más pequeño', en: 'See the smallest case' },
  model: {
    es: 'Este es el flujo de la pregunta, no tu código.',
    en: "This is the question's workflow, not your code.",
  },
  playing: { es: 'Ejecutando…', en: 'Running…' },
  noPicture: { es: 'Esta ejecución no dejó nada que dibujar.', en: 'This run left nothing to draw.' },
  endsRightly: { es: 'Esta ejecución termina bien.', en: 'This run ends rightly.' },
  returned: { es: 'Devuelve:', en: 'It returns:' },
  moveCrash: { es: 'Mover la caída', en: 'Move the crash' },
  noCrash: { es: 'Sin caída', en: 'No crash' },
  start: { es: 'Al empezar {call}', en: 'As {call} starts' },
  before: { es: 'Justo antes de que {call} surta efecto', en: 'Just before {call} takes effect' },
  after: { es: 'Justo después de que {call} surta efecto', en: 'Just after {call} takes effect' },
});
