import { defineStrings } from '../../core/text.js';

/** Always shown, unlike the strings of the list of versions, which load with it. */
export const sayOfExercise = defineStrings('workbench', {
  saved: { es: 'Guardado en este navegador', en: 'Saved in this browser' },
});
