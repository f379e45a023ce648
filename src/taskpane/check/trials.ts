import { CATALOGUE } from "../../edition/catalogue";
import { formulaOf } from "../../functions/declare";
import type { Trial } from "../../workbook/check/examples";

/** Every function's worked examples, as formulas that a GM could type. */
export const TRIALS: readonly Trial[] = CATALOGUE.flatMap((declaration) =>
  declaration.examples.map((example) => ({
    name: declaration.name,
    formula: formulaOf(declaration, example),
    gives: typeof example.gives === "object" ? example.gives : [[example.gives]],
  })),
);
