import { defineStrings } from '../../core/text.js';
import './label.js';

export const say = defineStrings('author', {
  try: { es: 'Probar', en: 'Try' },
  matrix: { es: 'Corregir todas las respuestas', en: 'Grade every answer' },
  answer: { es: 'Respuesta', en: 'Answer' },
  unexpected: { es: 'inesperado', en: 'unexpected' },
  hidden: { es: 'pruebas ocultas', en: 'hidden tests' },
  seed: { es: 'semilla {seed}', en: 'seed {seed}' },
  scope: {
    es: '«Probar» corrige como para un estudiante: semilla 1 y pruebas visibles. Corregirlas todas ejecuta «ensayo check»: {seeds} semillas, y también las pruebas ocultas.',
    en: '“Try” grades as for a learner: seed 1 and the visible tests. Grading them all runs “ensayo check”: {seeds} seeds, and the hidden tests too.',
  },
  sound: { es: '«ensayo check» no encuentra problemas.', en: '“ensayo check” finds no problem.' },
  problems: {
    es: '«ensayo check» encuentra {count|# problema|# problemas}:',
    en: '“ensayo check” finds {count|# problem|# problems}:',
  },
  summary: {
    es: '{done} de {count} respuestas; {surprises|# resultado inesperado|# resultados inesperados}.',
    en: '{done} of {count} answers; {surprises|# unexpected result|# unexpected results}.',
  },
});
