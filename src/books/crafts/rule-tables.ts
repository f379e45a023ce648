import { tablesOf } from "../../core/listing";
import * as coins from "./rules/coins";
import * as healing from "./rules/healing";
import * as mastery from "./rules/mastery";
import * as production from "./rules/production";
import * as scrolls from "./rules/scrolls";
import * as use from "./rules/use";
import * as wages from "./rules/wages";

export const CRAFTS_TABLES = tablesOf("crafts", [coins, healing, mastery, production, scrolls, use, wages]);
