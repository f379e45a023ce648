import { holds } from "../../core/figures";
import { ruleFigure } from "../../core/tables";

export const OWN_WAR_PAY = ruleFigure({
  book: "own",
  name: "war pay",
  about: "House: what the agreed pay of troops is multiplied by in wartime.",
  holds: holds.number("times peace pay"),
  value: 1,
});
