import { distinct, groupBy } from '../group.js';
import { folded } from '../names.js';
import type { SheetFormat } from '../platforms/platform.js';
import { withoutDecimals } from '../sheet.js';
import { spellings, wordsOf } from './person-names.js';

/** A student of the sheet. */
export interface Member {
  id: string;
  /** Empty where the sheet has no names. */
  name: string;
  /** The other ids that the sheet has for them: a login, a number, an address. */
  logins: string[];
  team?: string;
  /** The indices of their rows. One who is in two sections has two. */
  rows: number[];
}

/** A word that more students than this share points to none of them. */
const MOST_SUSPECTS = 10;

const idKey = (id: string): string => folded(withoutDecimals(id.trim()));

/** The students of a sheet, indexed so that finding one takes the same time in a class of any size. */
export class Roster {
  private readonly byId: Map<string, Member[]>;
  private readonly byLogin: Map<string, Member[]>;
  private readonly byName: Map<string, Member[]>;
  private readonly byWord: Map<string, Member[]>;
  private readonly byTeam: Map<string, [name: string, members: Member[]][]>;

  constructor(
    readonly members: readonly Member[],
    readonly format: SheetFormat,
  ) {
    this.byId = groupBy(members, ({ id }) => idKey(id));
    this.byLogin = groupBy(members, ({ logins }) => logins.map(idKey).filter(Boolean));
    this.byName = groupBy(members, ({ name }) => spellings(name));
    this.byWord = groupBy(members, ({ name, logins }) => [name, ...logins.map(withoutHost)].flatMap(wordsOf));
    const teams = groupBy(members, ({ team }) => team || []);
    this.byTeam = groupBy(teams, ([name]) => teamKey(name));
  }

  withId(id: string): Member[] {
    return this.byId.get(idKey(id)) ?? [];
  }

  withLogin(...logins: string[]): Member[] {
    return distinct(logins.flatMap((login) => this.byLogin.get(idKey(login)) ?? []));
  }

  named(name: string): Member[] {
    return distinct(spellings(name).flatMap((spelling) => this.byName.get(spelling) ?? []));
  }

  /** Whether a folder or a file with this name would be some student's. */
  has(label: string): boolean {
    return [this.withId(label), this.withLogin(label), this.named(label)].some((found) => found.length > 0);
  }

  /** The members of each team whose name is this, allowing for the case and punctuation that a file name loses. */
  teamsNamed(name: string): Member[][] {
    const teams = this.byTeam.get(teamKey(name)) ?? [];
    const exact = teams.filter(([own]) => own.normalize() === name);
    return (exact.length > 0 ? exact : teams).map(([, members]) => members);
  }

  /** The students whose name or login has all the words of `label`, ignoring words that nobody has. That is a hint, and not a match. */
  suggestedBy(label: string): Member[] {
    const lists = wordsOf(label).flatMap((word) => (this.byWord.has(word) ? [word] : []));
    const [fewest = []] = lists
      .map((word) => this.byWord.get(word) ?? [])
      .sort((a, b) => a.length - b.length);
    if (fewest.length > MOST_SUSPECTS) return [];
    return fewest.filter(({ name, logins }) => {
      const own = [name, ...logins.map(withoutHost)].flatMap(wordsOf);
      return lists.every((word) => own.includes(word));
    });
  }
}

const withoutHost = (login: string): string => login.replace(/@.*/s, '');
const teamKey = (name: string): string => folded(name).replace(/[^\p{L}\p{N}]/gu, '');
