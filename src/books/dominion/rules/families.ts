import { ruleFigure } from "../../../core/tables";
import { holds } from "../../../core/figures";

export const PEOPLE_IN_A_FAMILY = ruleFigure({
  book: "own",
  name: "family size",
  about: "House: how many people make a family, for own lines under any book but Silver, which has its own figure.",
  holds: holds.number("people", { min: 1 }),
  value: 5,
});
