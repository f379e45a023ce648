import { feature as castle } from "./castle";
import { feature as check } from "./check";
import type { Feature, View } from "./feature";
import { feature as forecast } from "./forecast";
import { feature as functions } from "./functions";
import { feature as houseRules } from "./house-rules";
import { feature as importing } from "./import";
import { feature as kingdom } from "./kingdom";
import { feature as muster } from "./muster";
import { feature as party } from "./party";
import { feature as pictures } from "./pictures";
import { feature as sharing } from "./sharing";
import { feature as tools } from "./tools";
import { feature as trade } from "./trade";

/** In the order in which their tabs, tools and panels appear. */
export const FEATURES: readonly Feature[] = [
  functions,
  tools,
  forecast,
  pictures,
  castle,
  muster,
  trade,
  kingdom,
  party,
  sharing,
  houseRules,
  importing,
  check,
];

export const VIEWS: readonly View[] = FEATURES.flatMap((feature) => feature.views ?? []);
