import { NAMED_CUSTOMERS } from "../../silver/rules/scutage";
import { field, optional } from "../../../core/fields";
import type { HoldingMonth } from "../../../ledger/campaign/holding-kind";

export const CUSTOMER = optional(field.text("Who hires its soldiers or rents its warehouses."));

/** Both rents are far above their costs, so a house rule can make the players find someone to pay them. */
export function hasCustomer(customer: string | undefined, { rules, warn }: HoldingMonth): boolean {
  if (customer !== undefined || NAMED_CUSTOMERS(rules) === "off") return true;
  warn("by house rule, no rent is paid until a customer is named.", "Customer");
  return false;
}
