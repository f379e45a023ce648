import type { ComponentType } from "react";
import type { Month } from "../../core/calendar";
import type { Book } from "../../core/books";
import type { ClosePreview } from "../../workbook/close/close";
import type { Finding } from "../../workbook/sheets/finding";

/** What one view hands to the view that it opens. A `title` takes the place of that view's own. */
export type Params = Readonly<Record<string, string | number | undefined>>;

export interface ViewProps {
  readonly params: Params;
}

/** One screen of the pane. The shell draws its title and its way back. */
export interface View {
  readonly id: string;
  readonly title: string;
  /** One short sentence for the Tools list. */
  readonly about: string;
  /** A top tab, a heading of the Tools list, or nowhere for a step that only another view opens. */
  readonly place: "tab" | "Plan" | "Play" | "Share" | "Rules" | "Workbook" | "nowhere";
  /** The shell holds the view back until there is a campaign and, for "domain", puts the domain picker above it. */
  readonly needs?: "campaign" | "domain";
  /** Hides the domain picker, for a view that is about one row of the chosen domain. */
  readonly keepsDomain?: boolean;
  /** Lists it only while the chosen domain is kept under one of these books. */
  readonly books?: readonly Book[];
  /** Lists it only in this host. */
  readonly host?: "excel" | "browser";
  /** Wrap it in `lazy`, to keep it out of the first load. */
  readonly component: ComponentType<ViewProps>;
}

/** The places in the main views where a feature may add a panel or a button, and what each is told. */
export interface SlotProps {
  /** Above every view, once there is a campaign: for a notice that cannot wait. */
  readonly banner: object;
  /** On the Month view, above the budget. */
  readonly monthPanel: object;
  /** On the Month view, among the buttons below the budget. */
  readonly monthAction: object;
  /** Below one problem or warning on the Month view: for a button that mends it. */
  readonly remedy: { readonly finding: Finding };
  /** In the close preview, above what will be posted. */
  readonly closePreview: { readonly preview: ClosePreview };
  /** On the Realm view, below its lists. */
  readonly realmPanel: object;
  /** Among the buttons of one domain's closed month. */
  readonly closedMonth: { readonly month: Month; readonly domain: string };
}

/** What a folder of the pane adds to it. */
export interface Feature {
  readonly views?: readonly View[];
  /** Wrap each in `lazy` too. */
  readonly slots?: { readonly [Name in keyof SlotProps]?: readonly ComponentType<SlotProps[Name]>[] };
}
