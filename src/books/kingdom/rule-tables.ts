import { tablesOf } from "../../core/listing";
import * as checks from "./rules/checks";
import * as dice from "./rules/dice";
import * as edicts from "./rules/edicts";
import * as expansion from "./rules/expansion";
import * as levels from "./rules/levels";
import * as lines from "./rules/lines";
import * as taxes from "./rules/taxes";

export const KINGDOM_TABLES = tablesOf("kingdom", [checks, dice, edicts, expansion, levels, lines, taxes]);
