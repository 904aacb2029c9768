import { defineStrings } from '../../core/text.js';

/** The pane's button is always shown, so its strings are kept apart from those that load with the pane. */
export const say = defineStrings('images', {
  short: { es: 'Imágenes', en: 'Pictures' },
  title: { es: 'Probar con imágenes de verdad', en: 'Try it on real pictures' },
});
