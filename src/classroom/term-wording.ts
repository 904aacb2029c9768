/** What is said of late work, and of marks that a person gives. */
export const TERM_STRINGS = {
  handedInAt: { es: 'Entregado el {time}.', en: 'Handed in on {time}.' },
  flaggedLate: { es: 'La plataforma lo registra como entregado tarde.', en: 'The platform has it as late.' },
  wasDue: { es: 'El plazo acababa el {due}.', en: 'It was due on {due}.' },
  policy: {
    es: 'El retraso resta un {once} %, más un {daily} % por día empezado, con {minutes} min de cortesía.',
    en: 'Lateness takes off {once}%, and {daily}% for each day begun, with {minutes} min of grace.',
  },
  noPolicy: { es: 'El retraso no resta nada.', en: 'Lateness takes nothing off.' },
  platformZone: {
    es: 'Las horas sin zona de la plataforma se leen en {zone}.',
    en: 'A platform’s times with no zone are read in {zone}.',
  },
  extendedTo: { es: 'Con prórroga hasta el {due}.', en: 'With an extension until {due}.' },
  noDueDate: { es: 'Sin fecha límite.', en: 'With no due date.' },
  noTime: {
    es: 'Ni la descarga ni la hoja dicen cuándo se entregó, así que no se sabe si llegó tarde.',
    en: 'Neither the download nor the sheet says when this was handed in, so it is not known whether it was late.',
  },
  howLate: {
    es: 'Se sabe que llegó tras el plazo de la tarea, pero no cuándo, y la penalización depende de ello.',
    en: 'It came after the assignment’s due date, but it is not known when, and the penalty depends on that.',
  },
  platformDiffers: {
    es: 'La plataforma tiene otro plazo para esta persona: muestra una prórroga, o su marca de retraso no concuerda con su hora.',
    en: 'The platform has another due date for this student: it shows an extension, or its flag and its time disagree.',
  },
  noZone: {
    es: 'La hora de la plataforma no lleva zona, y la penalización depende de cuál sea.',
    en: 'The platform’s time has no zone, and the penalty depends on which it is.',
  },
  settleAllTimes: {
    es: 'Añade a extensions.csv una fila `ID,,YYYY-MM-DD HH:MM,` por cada entrega tardía, y esta para el resto:\n*,,on time,',
    en: 'Add to extensions.csv a row `ID,,YYYY-MM-DD HH:MM,` for each who was late, and this one for the rest:\n*,,on time,',
  },
  settleTime: {
    es: 'Añade a extensions.csv la hora de entrega que muestra la plataforma, o quita el plazo:\n{lines}',
    en: 'Add to extensions.csv the time that the platform shows, or lift the due date:\n{lines}',
  },
  settleOwnRow: {
    es: 'En su fila de extensions.csv, pon en handed_in la hora que muestra la plataforma, o `on time`.',
    en: 'In their row of extensions.csv, put under handed_in the time that the platform shows, or `on time`.',
  },
  settleZone: {
    es: 'Pon la zona de la plataforma como timeZone en assignments/{id}.yaml. O bien:',
    en: 'Give the platform’s zone as timeZone in assignments/{id}.yaml. Or else:',
  },
  badExtension: {
    es: '{file}, fila {row}: hacen falta un id y una fecha en due o en handed_in. El id * solo admite handed_in.',
    en: '{file}, row {row}: it takes an id, and a date under due or handed_in. The id * takes only handed_in.',
  },
  badExtensionDate: { es: '{file}, fila {row}: {problem}', en: '{file}, row {row}: {problem}' },
  earlyExtension: {
    es: '{file}, fila {row}: esa fecha es anterior al plazo de la tarea.',
    en: '{file}, row {row}: that date is before the assignment’s own.',
  },
  strayExtension: {
    es: '{file}, fila {row}: «{id}» no identifica a nadie de la hoja. Usa el id de grades.csv o de la hoja.',
    en: '{file}, row {row}: “{id}” identifies no student of the sheet. Use the id in grades.csv or in the sheet.',
  },
  repeatedExtension: {
    es: '{file}, fila {row}: esa persona ya tiene una fila. Júntalas en una.',
    en: '{file}, row {row}: that student has a row already. Join them into one.',
  },
  'hand.unmarked': {
    es: '«{criterion}», de {exercise}, lo corrige una persona, y aún no tiene nota.',
    en: '“{criterion}”, of {exercise}, is judged by a person, and has no mark yet.',
  },
  'hand.changed': {
    es: 'La respuesta a «{criterion}», de {exercise}, cambió después de corregirla.',
    en: 'The answer to “{criterion}”, of {exercise}, has changed since it was marked.',
  },
  'hand.conflicting': {
    es: '«{criterion}», de {exercise}, tiene dos notas distintas, y ninguna es más reciente.',
    en: '“{criterion}”, of {exercise}, has two different marks, and neither is the newer.',
  },
  'hand.excessive': {
    es: '«{criterion}», de {exercise}, tiene más puntos de los que vale.',
    en: '“{criterion}”, of {exercise}, has more points than it is worth.',
  },
  settleReading: {
    es: 'Corrígelo en marking.html, y guarda hand-marks.json en esa misma carpeta.',
    en: 'Mark it in marking.html, and save hand-marks.json into that same folder.',
  },
  badHandMarks: {
    es: '{file} no es un archivo de notas que esta versión pueda leer. {reason}',
    en: '{file} is not a file of marks that this version can read. {reason}',
  },
  otherColumn: {
    es: '{file}: «{column}» ya tiene notas y no lleva el título de la tarea. Si es la columna correcta, indícala con --column.',
    en: '{file}: “{column}” has marks already, and not the assignment’s title. If it is the right column, name it with --column.',
  },
};
