import { tablesOf } from "../../core/listing";
import * as food from "../dominion/rules/food";
import * as kinds from "../dominion/rules/kinds";
import * as settlements from "../dominion/rules/settlements";
import * as army from "./rules/army";
import * as clergy from "./rules/clergy";
import * as dice from "./rules/dice";
import * as dues from "./rules/dues";
import * as earthquake from "./rules/earthquake";
import * as equipment from "./rules/equipment";
import * as growth from "./rules/growth";
import * as household from "./rules/household";
import * as land from "./rules/land";
import * as levy from "./rules/levy";
import * as lines from "./rules/lines";
import * as logging from "./rules/logging";
import * as migration from "./rules/migration";
import * as mines from "./rules/mines";
import * as overhead from "./rules/overhead";
import * as peasants from "./rules/peasants";
import * as prospecting from "./rules/prospecting";
import * as retainers from "./rules/retainers";
import * as rooms from "./rules/rooms";
import * as siege from "./rules/siege";
import * as supply from "./rules/supply";
import * as tax from "./rules/tax";
import * as troops from "./rules/troops";
import * as villages from "./rules/villages";

export const HEARD_TABLES = tablesOf("heard", [
  food,
  kinds,
  settlements,
  army,
  clergy,
  dice,
  dues,
  earthquake,
  equipment,
  growth,
  household,
  land,
  levy,
  lines,
  logging,
  migration,
  mines,
  overhead,
  peasants,
  prospecting,
  retainers,
  rooms,
  siege,
  supply,
  tax,
  troops,
  villages,
]);
