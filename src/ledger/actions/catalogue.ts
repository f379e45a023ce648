import type { Book } from "../../core/books";
import { Names } from "../../core/names";
import { remembered } from "../../core/remembered";
import type { Action, Scene } from "../campaign/action";
import { type Rulebook, rulebooksIn } from "../campaign/rulebook";
import { BORROW, DEFAULT, REPAY } from "./debt";
import { BUILD, GIVE, PACE, SPEND } from "./money";
import { HOUSE_RULE, NOTE } from "./rule";
import { warActions } from "./warfare";
import { ANNEX, CEDE, CONQUER } from "./cessions";
import { MOVE, STRIKE } from "./events";

/** What can be done under every book. */
const COMMON: readonly Action[] = [
  BUILD,
  PACE,
  SPEND,
  GIVE,
  BORROW,
  REPAY,
  DEFAULT,
  NOTE,
  HOUSE_RULE,
  ...warActions(),
  ...[STRIKE, CEDE, CONQUER],
];

/** And under every book that counts heads. */
const WITH_PEOPLE: readonly Action[] = [...COMMON, MOVE, ANNEX];

/** A book's own actions, and those of every book that it has not replaced. */
export const actionsUnder = remembered(({ actions = [], hexPeople }: Rulebook): readonly Action[] => [
  ...actions,
  ...(hexPeople ? WITH_PEOPLE : COMMON).filter(({ name }) => !actions.some((own) => own.name === name)),
]);

export const actionNamed = (book: Rulebook, name: string): Action | undefined =>
  actionsUnder(book).find((each) => each.name === name);

/** Those that the domain can do as it stands. */
export const actionsFor = (scene: Scene): Action[] =>
  actionsUnder(scene.domain.book).filter((each) => !each.lacks?.(scene));

/** The orders that any of these books takes. */
export const orderNames = remembered((books: readonly Book[]): Names => {
  const actions = rulebooksIn(books).flatMap((book) => actionsUnder(book).filter(({ order }) => order));
  const aliases = Object.fromEntries(actions.map(({ name, aliases = [] }) => [name, aliases]));
  return new Names("order", Object.keys(aliases), { aliases });
});
