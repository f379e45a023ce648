import { feature as actions } from "./actions";
import { feature as amendments } from "./amendments";
import { feature as castle } from "./books/dominion/castle";
import { feature as check } from "./check";
import { feature as domainSheets } from "./domain-sheets";
import type { Feature } from "./context/feature";
import { feature as forecast } from "./forecast";
import { feature as functions } from "./functions";
import { feature as history } from "./history";
import { feature as houseRules } from "./house-rules";
import { feature as importing } from "./import";
import { feature as kingdom } from "./books/kingdom";
import { feature as month } from "./month";
import { feature as muster } from "./books/dominion/muster";
import { feature as ownLines } from "./own-lines";
import { feature as party } from "./books/adventuring";
import { feature as pictures } from "./pictures";
import { feature as playersPage } from "./players-page";
import { feature as realm } from "./realm";
import { feature as rows } from "./rows";
import { feature as sharing } from "./sharing";
import { feature as tools } from "./tools";
import { feature as trade } from "./books/silver/trade";
import { feature as upgrade } from "./upgrade";
import { feature as welcome } from "./welcome";
import { feature as silver } from "./books/silver";

/** In the order in which their tabs, tools and panels appear. */
export const FEATURES: readonly Feature[] = [
  month,
  realm,
  history,
  functions,
  tools,
  actions,
  forecast,
  pictures,
  castle,
  muster,
  silver,
  trade,
  kingdom,
  party,
  amendments,
  domainSheets,
  playersPage,
  sharing,
  ownLines,
  houseRules,
  importing,
  check,
  upgrade,
  rows,
  welcome,
];
