import { tablesOf } from "../../core/listing";
import * as families from "../dominion/rules/families";
import * as coin from "./coin";
import * as warPay from "./war-pay";

export const OWN_TABLES = tablesOf("own", [families, coin, warPay]);
