import { distinct, groupBy } from '../group.js';
import type { HandIn } from '../layout.js';
import { VERSION } from '../names.js';
import type { Match } from '../platforms/platform.js';
import type { Say } from '../wording.js';
import { resembles, shortens } from './person-names.js';
import type { Member, Roster } from './roster.js';

export interface Placing extends Match {
  /** Students whose work it may be, if they handed in none of their own. */
  suspects?: Member[];
  /** The match rests on the name typed into an export. */
  signed?: boolean;
}

/** The names that a hand-in's exports were signed with. */
export type TypedNames = (handIn: HandIn) => Promise<string[]>;

function byLabel({ id, name, logins = [], platform }: HandIn, roster: Roster): Match {
  // A platform's id means nothing in another platform's sheet, while a plain folder may bear any id.
  const labels = platform ? logins : distinct([id, ...logins]);
  const members = distinct([
    ...roster.withLogin(...labels),
    ...(platform ? [] : labels.flatMap((label) => roster.withId(label))),
  ]);
  if (members.length > 0) return { members };
  return {
    members: distinct((platform ? [name] : labels).flatMap((each) => roster.named(each))),
    byName: true,
  };
}

/** The rows that the download's own id or name for a hand-in stands for. */
export const matchByLabel = (handIn: HandIn, roster: Roster, say: Say): Match =>
  handIn.platform?.match?.(handIn, roster, say) ?? byLabel(handIn, roster);

/** Matches a plain hand-in whose folder or file name is no student's. A typed name decides only if that name does not contradict it. */
function byHints(handIn: HandIn, typed: string[], roster: Roster, say: Say): Placing {
  const { name: label, entries } = handIn;
  const original = label.replace(VERSION, '');
  const { members: sentAgain } = byLabel({ ...handIn, id: original, logins: [] }, roster);
  const signers = distinct(typed.flatMap((name) => roster.named(name)));
  const suspects = roster.suggestedBy(label);
  const [signer, another] = signers;
  if (signer && !another && sentAgain.every((member) => member === signer)) {
    const namesNobody = suspects.length === 0 && (/\d/.test(label) || entries.every(({ loose }) => loose));
    const bearsName = typed.some((name) => shortens(name, label));
    if (bearsName || namesNobody || resembles(label, signer.name))
      return { members: signers, byName: true, signed: !bearsName };
  }
  if (sentAgain.length > 0) return { members: sentAgain, doubt: say('sentAgain', { name: label, original }) };
  if (signer) {
    const doubt = say('onlyTyped', { name: label, typed: typed.join(', ') });
    return { members: [], suspects: distinct([...signers, ...suspects]), doubt };
  }
  return suspects.length > 0
    ? { members: [], suspects, doubt: say('partOfName', { name: label }) }
    : { members: [] };
}

/** Finds each hand-in's rows. The platform's id, a login or the folder's name comes before a name that was typed. */
export async function matchHandIns(
  handIns: readonly HandIn[],
  roster: Roster,
  typedNames: TypedNames,
  say: Say,
): Promise<Map<HandIn, Placing>> {
  const placings = new Map<HandIn, Placing>();
  for (const handIn of handIns) {
    let placing: Placing = matchByLabel(handIn, roster, say);
    if (placing.members.length === 0 && !handIn.platform)
      placing = byHints(handIn, await typedNames(handIn), roster, say);
    if (placing.members.length > 1 && !placing.team)
      placing.doubt ??= say('namesakes', { name: handIn.name });
    placings.set(handIn, placing);
  }

  // One name does not make two senders one person, unless the instructor's own folders or files bear it.
  const sure = [...placings].filter(([, { doubt }]) => !doubt);
  for (const sharing of groupBy(sure, ([, { members }]) => members).values()) {
    for (const [handIn, placing] of sharing.length > 1 ? sharing : []) {
      if (!placing.byName || !(handIn.platform || placing.signed)) continue;
      const doubt = say('twoSenders', { name: handIn.name, owner: placing.members[0]?.name ?? '' });
      placings.set(handIn, { ...placing, doubt });
    }
  }
  return placings;
}
