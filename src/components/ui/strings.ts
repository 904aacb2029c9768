import { defineStrings } from '../../core/text.js';

export const say = defineStrings('shared', {
  stop: { es: 'Detener', en: 'Stop' },
  pageThen: { es: 'La página en ese momento', en: 'The page at that moment' },
  output: { es: 'Salida', en: 'Output' },
  silent: {
    es: 'El código terminó sin imprimir nada. Usa `console.log` para ver un valor.',
    en: 'The code finished and printed nothing. Use `console.log` to see a value.',
  },
  loading: { es: 'Cargando…', en: 'Loading…' },
  retry: { es: 'Reintentar', en: 'Try again' },
  reload: { es: 'Recargar la página', en: 'Reload the page' },
  broken: {
    es: 'Ha fallado algo en la página, no en tu código ni en tu conexión. Si se repite, envía esto a quien publica el curso: {error}',
    en: 'Something failed in the page, not in your code or your connection. If it happens again, send this to whoever publishes the course: {error}',
  },
  notLoaded: {
    es: 'No se pudo cargar esta parte de la página. Revisa la conexión o, si el curso se ha actualizado, recarga la página.',
    en: 'This part of the page could not be loaded. Look at your connection or, if the course was updated, reload the page.',
  },
});

// Courses store their translations under these ids, so a group keeps its name even if its strings move to another folder.
export const sayOfExercise = defineStrings('workbench', {
  passed: { es: 'Se cumple', en: 'Met' },
  failed: { es: 'No se cumple', en: 'Not met' },
  unanswered: { es: 'Sin responder', en: 'Unanswered' },
  byHand: { es: 'Lo corrige una persona', en: 'Marked by a person' },
  self: { es: 'Autoevaluación', en: 'Self-assessed' },
  error: { es: 'No se pudo corregir', en: 'Could not be graded' },
  goToLine: { es: 'Ir a {file}:{line}', en: 'Go to {file}:{line}' },
  reset: { es: 'Restablecer', en: 'Reset' },
  undo: { es: 'Deshacer', en: 'Undo' },
  swapBack: { es: 'Cambiar a mi otra versión', en: 'Switch to my other version' },
});
