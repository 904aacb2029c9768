import { defineStrings } from '../../core/text.js';

/** The pane's button is always shown, so its strings are kept apart from those that load with the pane. */
export const say = defineStrings('realModel', { short: { es: 'Modelo real', en: 'Real model' } });
