import { tablesOf } from "../../core/listing";
import * as families from "../dominion/rules/families";
import * as coin from "./coin";

export const OWN_TABLES = tablesOf("own", [families, coin]);
