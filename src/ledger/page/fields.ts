import type { Cell } from "../../core/cell";
import { attempt } from "../../core/errors";
import { type Field, NONE, type Reading } from "../../core/fields";
import { inCoins } from "../../core/money";
import { remembered } from "../../core/remembered";
import { boundsOf, isWithin, withinTest } from "./inputs";
import { type Native, tidied, toHundredths, UNREAD } from "./slots";

/** A field as a formula reads it. It knows fewer spellings than the ledger, and gives "?" for any other. */
export interface NativeField {
  /** Whether the formula would read a cell as the ledger does. One that it would not is stored instead. */
  reads(cell: Cell | undefined): boolean;
  read(cells: Native): Native;
}

const isEmpty = (cell: Cell | undefined): boolean => (cell ?? "") === "";

const boundsUnder = remembered((reading: Reading) =>
  remembered((field: Field<unknown>) => boundsOf((figure) => field.read(figure, reading))),
);

/** In coins, for money. */
export const figureIn = ({ form }: Field<unknown>, value: number): number =>
  form === "money" ? inCoins(value) : value;

/** @param blank What a blank stands for, where the field itself does not say. */
export function numberField(field: Field<unknown>, reading: Reading, blank?: Native): NativeField {
  const bounds = boundsUnder(reading)(field);
  const fallback = attempt(() => field.read(null, reading));
  const ifBlank = blank ?? (typeof fallback === "number" ? String(figureIn(field, fallback)) : UNREAD);
  return {
    reads: (cell) =>
      isEmpty(cell) || cell === 0
        ? ifBlank !== UNREAD
        : isWithin(cell, bounds) || (cell === NONE && field.zeroIsNone === true),
    read(cells) {
      const figure = field.form === "money" ? toHundredths(cells) : cells;
      const asNumber = `IF(${cells}=0,${ifBlank},IF(${withinTest(cells, bounds)},${figure},${UNREAD}))`;
      const asWord = field.zeroIsNone ? `IF(${cells}="${NONE}",0,${UNREAD})` : UNREAD;
      return `IFERROR(IF(ISNUMBER(${cells}),${asNumber},IF(${cells}="",${ifBlank},${asWord})),${UNREAD})`;
    },
  };
}

/** One of some words, which are in lower case. With no `blank`, one must be given. */
export const wordField = (words: readonly string[], blank?: string): NativeField => ({
  reads: (cell) => (isEmpty(cell) ? blank !== undefined : words.includes(String(cell).toLowerCase())),
  read(cell) {
    const known = `IF(ISNUMBER(FIND("|"&${tidied(cell)}&"|","|${words.join("|")}|")),${tidied(cell)},${UNREAD})`;
    return `IFERROR(${blank === undefined ? known : `IF(${tidied(cell)}="","${blank}",${known})`},${UNREAD})`;
  },
});

const squeezed = (words: string): string => words.toLowerCase().replaceAll(" ", "");

/** A comma list as `listField` gives it, in which `listHas` can look. */
export const asList = (words: readonly string[]): string => `,${squeezed(words.join())},`;

export const listHas = (list: Native, word: string): Native => `ISNUMBER(FIND("${asList([word])}",${list}))`;

export const listField = (words: readonly string[]): NativeField => ({
  reads(cell) {
    const items = isEmpty(cell) ? [] : squeezed(String(cell)).split(",");
    return items.every((item) => words.some((word) => squeezed(word) === item)) && new Set(items).size === items.length;
  },
  read(cell) {
    const list = `","&SUBSTITUTE(LOWER(${cell}&"")," ","")&","`;
    const rest = words.reduce((text, word) => `SUBSTITUTE(${text},"${asList([word])}",",")`, list);
    return `IFERROR(IF(LEN(SUBSTITUTE(${rest},",",""))=0,${list},${UNREAD}),${UNREAD})`;
  },
});
