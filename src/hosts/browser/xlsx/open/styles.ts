import type { Style } from "@protobi/exceljs";
import type { IStyleData } from "@univerjs/core";
import { PLAIN } from "../../univer/styles";
import { styleFromFile } from "../looks";

type FileStyle = Partial<Style> | undefined;

/** A file's styles, each stored once under an id. */
export class Styles {
  readonly byId: Record<string, IStyleData> = {};
  private readonly ids = new Map<string, string>();
  private readonly converted = new WeakMap<object, string>();

  constructor(private readonly theme: readonly string[]) {}

  /** For a row or a column. Undefined where there is nothing to say. */
  idOf(style: FileStyle): string | undefined {
    if (!style) return undefined;
    if (!this.converted.has(style)) this.converted.set(style, this.store(styleFromFile(style, "cell", this.theme)));
    return this.converted.get(style) || undefined;
  }

  /** A cell's style stands alone in a file. The grid lays it over its column's and row's, so it must undo those. */
  ofCell(style: FileStyle, column: FileStyle, row: FileStyle): string | undefined {
    const [own, ofColumn, ofRow] = [this.idOf(style), this.idOf(column), this.idOf(row)];
    if (!ofRow && own === ofColumn) return undefined;
    if (!ofRow && !ofColumn) return own;
    const beneath = Object.keys({ ...this.byId[ofColumn ?? ""], ...this.byId[ofRow ?? ""] }) as (keyof IStyleData)[];
    return this.store({
      ...Object.fromEntries(beneath.map((key) => [key, PLAIN[key] ?? null])),
      ...this.byId[own ?? ""],
    });
  }

  private store(style: IStyleData): string {
    const key = JSON.stringify(style);
    if (key === "{}") return "";
    const id = this.ids.get(key) ?? `s${this.ids.size}`;
    this.ids.set(key, id);
    this.byId[id] ??= style;
    return id;
  }
}
