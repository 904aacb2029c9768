/** An arrow's head as keyboards and word processors make it, with an optional `|label|`. */
export const ARROW =
  /((?:-\.{1,9}-|[-–—─=~]{1,40}|-{1,40} )>{1,2}|[-–—─]{0,40}[→⟶⇒➔➜])(?: {0,9}\|([^|]{0,200})\|)?/g;

/**
 * The ways to write a label inside an arrow, as in `a --yes--> b`: the heads that each goes with, and how the text
 * before the head ends. The group is the label. Any other hyphen, dash or `==` is part of a step's words.
 */
const INLINE_LABELS: [head: RegExp, ending: RegExp][] = [
  // a -(yes)-> b, a --[yes]--> b, a |yes|-> b
  [/^/, /[-–—─=]{1,9}(\([^()]{1,200}\)|\[[^[\]]{1,200}\]) ?$/],
  [/^/, /[-–—─=]{0,9}(\|[^|]{1,200}\|)$/],
  // a -. yes .-> b
  [/^->/, /-\.([^.]{1,200})\.$/],
  // a --yes--> b, a — yes —> b, a == yes ==> b
  [/^--/, /-{2,9}(?!-)(.{1,200})$/],
  [/^[–—─]/, /(?<!\d)[–—─]{1,9}(?![–—─])(.{1,200})$/],
  [/^==/, /={2,9}(?!=)(.{1,200})$/],
  // a -- yes -> b, a --yes-> b
  [/^[^=]/, /-{2,9}( .{1,200}|.{0,200}\S)$/],
  // a -yes-> b, a? -yes→ b, a =yes=> b
  [/^/, /(?<=[\s?])[-–—─=]([^\s=-](?:.{0,200}\S)?)$/],
];
const WRAPPED = /^(?:\(.*\)|\[.*\]|\|.*\||".*"|'.*'|“.*”|«.*»)$/;

/** Splits the text before an arrow's head into a step's words and the arrow's label, if it has one there. */
export function splitLabel(text: string, head: string): { words: string; label: string } {
  for (const [heads, ending] of INLINE_LABELS) {
    const found = heads.test(head) ? ending.exec(text) : null;
    if (!found) continue;
    const label = found[1]!.trim();
    return {
      words: text.slice(0, found.index),
      label: WRAPPED.test(label) ? label.slice(1, -1).trim() : label,
    };
  }
  return { words: text, label: '' };
}

export const BACKWARDS = /<[-–—─]|<==|<=>|[←⟵⇐↔⟷⇔]|<$/;

/** Whether a step's words hold a piece of an arrow that was not understood. */
export function holdsArrowPiece(words: string): boolean {
  return BACKWARDS.test(words) || /--|─|^\|[^|]*$|[-–—=]$/.test(words);
}

const ANSWER = '(?:s[ií]|no|yes|true|false)';
const BESIDE_WORDS = new RegExp(
  String.raw`^(?:[([]${ANSWER}[)\]]|${ANSWER} ?:) ?| ?(?:[([]${ANSWER}[)\]]|[-–—:] ?${ANSWER}|(?<=\?) ?(?:${ANSWER}|[([][^([]+[)\]]))$`,
);

/** A step's key, less an answer written beside it, as in `(yes) resize` or `more? no`. */
export function withoutAnswer(key: string): string {
  return key.replace(BESIDE_WORDS, '');
}
