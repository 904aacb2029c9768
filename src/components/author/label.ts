import { defineStrings } from '../../core/text.js';

/** What is shown before the pane's script has loaded. The other strings load with it. */
export const say = defineStrings('author', {
  panel: { es: 'Panel de autor (no se publica)', en: 'Author panel (never published)' },
  short: { es: 'Autor', en: 'Author' },
  own: { es: 'Mi trabajo guardado', en: 'My saved work' },
  unsaved: {
    es: 'Mientras pruebas una respuesta, los cambios no se guardan.',
    en: 'While you try an answer, edits are not saved.',
  },
});
