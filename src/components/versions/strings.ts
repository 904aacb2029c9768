import { defineStrings } from '../../core/text.js';
import './label.js';

export const say = defineStrings('work', {
  compareWith: { es: 'Comparar con', en: 'Compare with' },
  starter: { es: 'El código inicial', en: 'The starter' },
  scored: { es: '{time} · {score} de {maxScore}', en: '{time} · {score} of {maxScore}' },
  notPassed: { es: 'Sin superar', en: 'Not passed' },
  kept: { es: 'Sin nota', en: 'No score' },
  'kept-check': { es: 'Comprobación sin terminar', en: 'Unfinished check' },
  'kept-reset': { es: 'Antes de restablecer', en: 'Before a reset' },
  'kept-restore': { es: 'Antes de recuperar otra', en: 'Before a restore' },
  'kept-delete': { es: 'Antes de eliminar un archivo', en: 'Before deleting a file' },
  'kept-import': { es: 'Apartada al importar', en: 'Set aside by an import' },
  'kept-tab': { es: 'De otra pestaña', en: 'From another tab' },
  current: { es: 'actual', en: 'current' },
  linesChanged: { es: '+{added} −{removed} líneas', en: '+{added} −{removed} lines' },
  answersChanged: { es: 'respuestas', en: 'answers' },
  version: { es: 'Esa versión', en: 'That version' },
  restore: { es: 'Recuperar esta versión', en: 'Restore this version' },
  same: { es: 'Es igual que tu trabajo actual.', en: 'It is the same as your current work.' },
  differs: {
    es: 'Si la recuperas, tu trabajo actual queda guardado como otra versión.',
    en: 'If you restore it, your current work is kept as another version.',
  },
});
