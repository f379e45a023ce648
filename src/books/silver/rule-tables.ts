import { tablesOf } from "../../core/listing";
import * as customers from "../dominion/holdings/customers";
import * as building from "../dominion/rules/building";
import * as confidence from "../dominion/rules/confidence";
import * as construction from "../dominion/rules/construction";
import * as dice from "../dominion/rules/dice";
import * as eventTables from "../dominion/rules/event-tables";
import * as events from "../dominion/rules/events";
import * as portDefence from "../dominion/rules/port-defence";
import * as portWorks from "../dominion/rules/port-works";
import * as port from "../dominion/rules/port";
import * as stronghold from "../dominion/rules/stronghold";
import * as taxLevels from "../dominion/rules/tax-levels";
import * as tolls from "../dominion/rules/tolls";
import * as traits from "../dominion/rules/traits";
import * as troops from "../dominion/rules/troops";
import * as budget from "./rules/budget";
import * as commenda from "./rules/commenda";
import * as confraternity from "./rules/confraternity";
import * as darokin from "./rules/darokin";
import * as demesne from "./rules/demesne";
import * as fair from "./rules/fair";
import * as fishing from "./rules/fishing";
import * as followers from "./rules/followers";
import * as forest from "./rules/forest";
import * as freeCompany from "./rules/free-company";
import * as information from "./rules/information";
import * as lines from "./rules/lines";
import * as manor from "./rules/manor";
import * as militaryOrder from "./rules/military-order";
import * as mines from "./rules/mines";
import * as nobility from "./rules/nobility";
import * as organizations from "./rules/organizations";
import * as people from "./rules/people";
import * as pilgrimage from "./rules/pilgrimage";
import * as prestige from "./rules/prestige";
import * as puttingOut from "./rules/putting-out";
import * as routes from "./rules/routes";
import * as scutage from "../dominion/rules/scutage";
import * as staff from "./rules/staff";
import * as succession from "./rules/succession";
import * as tax from "./rules/tax";
import * as abilities from "./rules/trade/abilities";
import * as bargaining from "./rules/trade/bargaining";
import * as brokerPoints from "./rules/trade/broker-points";
import * as caravan from "./rules/trade/caravan";
import * as cargo from "./rules/trade/cargo";
import * as cities from "./rules/trade/cities";
import * as finder from "./rules/trade/finder";
import * as goods from "./rules/trade/goods";
import * as markets from "./rules/trade/markets";
import * as merchantPrince from "./rules/trade/merchant-prince";
import * as merchants from "./rules/trade/merchants";
import * as prices from "./rules/trade/prices";
import * as seaCompany from "./rules/trade/sea-company";
import * as seaSkills from "./rules/trade/sea-skills";
import * as shares from "./rules/trade/shares";
import * as travel from "./rules/trade/travel";
import * as visitors from "./rules/visitors";
import * as institutionTraits from "./rules/institution-traits";
import * as eventEffects from "./rules/event-effects";

export const SILVER_TABLES = tablesOf("silver", [
  customers,
  building,
  confidence,
  construction,
  dice,
  eventTables,
  events,
  portDefence,
  portWorks,
  port,
  stronghold,
  taxLevels,
  tolls,
  traits,
  troops,
  budget,
  commenda,
  confraternity,
  darokin,
  demesne,
  eventEffects,
  fair,
  fishing,
  followers,
  forest,
  freeCompany,
  information,
  institutionTraits,
  lines,
  manor,
  militaryOrder,
  mines,
  nobility,
  organizations,
  people,
  pilgrimage,
  prestige,
  puttingOut,
  routes,
  scutage,
  staff,
  succession,
  tax,
  abilities,
  bargaining,
  brokerPoints,
  caravan,
  cargo,
  cities,
  finder,
  goods,
  markets,
  merchantPrince,
  merchants,
  prices,
  seaCompany,
  seaSkills,
  shares,
  travel,
  visitors,
]);
