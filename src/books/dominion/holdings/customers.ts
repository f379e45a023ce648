import { field, optional } from "../../../core/fields";
import { ruleSwitch } from "../../../core/tables";
import type { FiefMonth } from "../ledger/facts";

export const NAMED_CUSTOMERS = ruleSwitch({
  book: "silver",
  name: "named customers",
  about: "House: whether lent soldiers and let warehouses earn only while their holding names a Customer.",
  choices: ["off", "on"],
});

export const CUSTOMER = optional(field.text("Who hires its soldiers or rents its warehouses."));

/** Both rents are far above their costs, so a house rule can make the players find someone to pay them. */
export function hasCustomer(customer: string | undefined, { rules, warn }: FiefMonth): boolean {
  if (customer !== undefined || NAMED_CUSTOMERS(rules) === "off") return true;
  warn("by house rule, no rent is paid until a customer is named.", "Customer");
  return false;
}
