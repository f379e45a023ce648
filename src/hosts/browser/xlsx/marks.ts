import { strToU8 } from "fflate";

/** The markup of a sheet's plain rows, as bytes, which are far quicker to compare and to copy than text. */
export const MARK = {
  row: strToU8('<row r="'),
  rowEnd: strToU8("</row>"),
  tagEnd: strToU8('">'),
  cell: strToU8("<c"),
  address: strToU8(' r="'),
  style: strToU8(' s="'),
  quote: strToU8('"'),
  text: strToU8(' t="s"'),
  number: strToU8(' t="n"'),
  truth: strToU8(' t="b"'),
  empty: strToU8("/>"),
  value: strToU8("><v>"),
  cellEnd: strToU8("</v></c>"),
};
