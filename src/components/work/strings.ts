import { defineStrings } from '../../core/text.js';

export const say = defineStrings('work', {
  denied: {
    es: 'Este navegador no permite guardar tu trabajo. Expórtalo antes de cerrar o recargar la página.',
    en: 'This browser does not allow your work to be saved. Export it before you close or reload the page.',
  },
  full: {
    es: 'El almacenamiento del navegador está lleno y tus últimos cambios no se guardan. Expórtalos antes de cerrar o recargar la página.',
    en: "The browser's storage is full, and your latest changes are not saved. Export them before you close or reload the page.",
  },
  notKept: {
    es: 'El navegador no ha guardado esta versión: su almacenamiento está lleno o bloqueado.',
    en: 'The browser did not keep this version: its storage is full or blocked.',
  },
  starterChanged: {
    es: 'El código inicial de este ejercicio ha cambiado desde que lo empezaste. Tu código sigue igual; en «Versiones» puedes compararlo con el nuevo.',
    en: 'The starter of this exercise has changed since you began. Your code is as you left it; “Versions” compares it with the new one.',
  },
  leftOver: {
    es: 'El nuevo no incluye {files}: copia de ahí lo que necesites.',
    en: 'The new one does not include {files}: copy what you need from there.',
  },
  displaced: {
    es: 'Ahora trae un archivo con el nombre de tu {files}: renombra el tuyo en «Archivos».',
    en: 'It now has a file with the name of your {files}: rename yours under “Files”.',
  },
  collided: {
    es: 'Otra pestaña había cambiado este ejercicio. Lo que escribiste allí está en «Versiones».',
    en: 'Another tab had changed this exercise. What you wrote there is under “Versions”.',
  },
  dismiss: { es: 'Entendido', en: 'Got it' },
  exportNow: { es: 'Exportar ahora', en: 'Export now' },
  handIn: { es: 'Exportar para entregar', en: 'Export to hand in' },
  handInShort: { es: 'Entregar', en: 'Hand in' },
  partOf: {
    es: 'Este ejercicio es solo una parte de «{title}».',
    en: 'This exercise is only a part of “{title}”.',
  },
  handInWhole: { es: 'Entregar la tarea completa', en: 'Hand in the whole assignment' },
  aboutHandIn: {
    es: 'Descarga un archivo con tu código y tus respuestas, para que lo entregues donde te indiquen.',
    en: 'This downloads a file with your code and your answers, for you to hand in where you are told to.',
  },
  name: { es: 'Tu nombre', en: 'Your name' },
  exportOne: { es: 'Exportar este ejercicio', en: 'Export this exercise' },
  versions: { es: 'Versiones', en: 'Versions' },
  passed: { es: 'Superado', en: 'Passed' },
  passedBefore: { es: 'Superado antes', en: 'Passed before' },
});
