/** The columns that only a domain under Kingdom has. */
export const KINGDOM_DOMAIN_COLUMNS = {};
export const KINGDOM_HEX_COLUMNS = {};
export const KINGDOM_SETTLEMENT_COLUMNS = {};
export const KINGDOM_MONTH_COLUMNS = {};
