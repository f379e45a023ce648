import { cellAddress } from "../../../src/core/cell";
import { excelWorkbook } from "../../../src/hosts/excel/workbook";
import { Book, now } from "./book";
import { workbookObject } from "./objects";
import { Excel, OfficeExtension, REEVE } from "./office";
import { answer } from "./protocol";
import { demand } from "./refusals";
import { type EventName, Replica, type Switches } from "./replica";
import { User } from "./user";

export type { Switches };

const DEFAULTS: Switches = {
  blank: null,
  tablesGrow: true,
  formulasFill: false,
  textCellsConvert: true,
  filtersGarble: true,
  failedBatchesStand: true,
  cellEditCode: "InvalidOperationInCellEditMode",
  payloadLimit: 5_000_000,
  longTextFails: true,
  undo: "none",
  undoGroupsFail: false,
  language: "English",
  onlyLocalCallsBind: false,
  repeatingFails: false,
  addIn: REEVE,
};

/** Every fault that has been reported of some Excel, all at once. */
export const WORST: Partial<Switches> = {
  blank: 0,
  tablesGrow: false,
  failedBatchesStand: false,
  cellEditCode: "InvalidOperation",
  undo: "desktop",
  undoGroupsFail: true,
  language: "French",
  onlyLocalCallsBind: true,
  repeatingFails: true,
};

/** The default Excel, and one with each switch turned, for `describe.each`. */
export const EXCELS: [string, Partial<Switches>][] = [
  ["as on the web", {}],
  ["with blanks as 0 and no size limit, as on Windows", { blank: 0, payloadLimit: Infinity }],
  ["with blanks as empty text", { blank: "" }],
  ["with tables that do not grow by themselves", { tablesGrow: false }],
  ["with formulas that fill their column", { formulasFill: true }],
  ["with numbers that stay numbers in text cells", { textCellsConvert: false }],
  ["with failed batches undone", { failedBatchesStand: false }],
  ["in French, with Undo", { language: "French", undo: "web" }],
];

const DELAY_FOR_CELL_EDIT = 64;
const EVENT_TYPES: Record<EventName, number> = {
  DataChanged: 10,
  Activated: 11,
  Added: 13,
  SelectionChanged: 14,
  Deleted: 15,
  Calculated: 16,
};

/** The batches of one run with `mergeUndoGroup`, which the pinned office.js is too old to pass on. */
interface UndoGroup {
  isBegun?: boolean;
}

function newBook(): Book {
  const book = new Book();
  book.addSheet("Sheet1");
  return book;
}

/** One person's Excel: Reeve's Excel host, over Microsoft's office.js, over a model of a workbook. */
export class SimulatedExcel {
  /** The model itself, for a test that must see a format or a chart. */
  readonly replica: Replica;
  readonly user: User;
  readonly workbook: ReturnType<typeof excelWorkbook>;
  /** Every round trip so far, with its size each way in bytes. Empty it to start counting. */
  trips: { request: number; response: number; isDelayed: boolean }[] = [];
  /** Edits so far, and one more for the response to each batch of them: the places at which `failAfter` can strike. */
  steps = 0;
  /** Awaited before each batch, for tests that interleave two panes. */
  pause?: () => Promise<void> | void;

  private failAt = Infinity;
  private hanging?: { isWanted(request: string): boolean; isCarriedOut: boolean };
  private readonly id = `simulator ${now()}`;
  private readonly sessionFor = (group?: UndoGroup) => ({
    _resolveRequestUrlAndHeaderInfo: async () => ({ url: this.id, headers: {} }),
    _createRequestExecutorOrNull: () => ({ executeAsync: (_, flags, { Body }) => this.roundTrip(flags, Body, group) }),
  });

  constructor(switches: Partial<Switches> = {}, book = newBook()) {
    this.replica = new Replica(book, { ...DEFAULTS, ...switches });
    this.user = new User(this.replica, (worksheetId) => this.raiseEvents(worksheetId));
    this.workbook = this.openPane();
  }

  /** Another Workbook over the same cells, which remembers nothing: a pane opened afresh. */
  openPane = () => excelWorkbook(this, (version) => version === "1.20" && this.replica.switches.undo !== "none");

  /** `Excel.run`, in this Excel. */
  run = (...args: any[]): Promise<any> => {
    const [work, options] = args.reverse();
    return Excel.run({ ...options, session: this.sessionFor(options?.mergeUndoGroup && {}) }, (context) =>
      work(Object.defineProperty(context, "_controlId", { value: this.id })),
    );
  };

  /** `Excel.createWorkbook`. What it is given is kept in `replica.copies`. */
  createWorkbook = (base64?: string): Promise<void> => {
    OfficeExtension.SessionBase._overrideSession = this.sessionFor();
    const opening = Excel.createWorkbook(base64);
    OfficeExtension.SessionBase._overrideSession = undefined;
    return opening;
  };

  /** Lets `steps` more through and fails the next, once. */
  failAfter(steps: number): void {
    this.failAt = this.steps + steps;
  }

  /** Never answers the next batch that holds `text`, whether or not it is carried out. */
  hangOn(text: string, { isCarriedOut = false } = {}): void {
    this.hanging = { isWanted: (request) => request.includes(text), isCarriedOut };
  }

  /** A separate Excel with the same contents: a saved state, or a co-author's replica. */
  clone(switches: Partial<Switches> = {}): SimulatedExcel {
    return new SimulatedExcel({ ...this.replica.switches, ...switches }, this.replica.book.clone());
  }

  /** Brings two replicas level. The last writer of a cell, or of a table's extent, wins. */
  merge(other: SimulatedExcel): void {
    for (const [to, from] of [
      [this, other],
      [other, this],
    ]) {
      if (to.replica.book.pull(from.replica.book)) to.replica.raised.add("DataChanged");
      to.raiseEvents();
    }
  }

  /** Every filled cell by its address, and every table's extent. */
  contents(): Record<string, unknown> {
    const { book } = this.replica;
    const cells = book.sheets.flatMap(({ name, cells }) =>
      cells.flatMap((line, row) =>
        line.flatMap(({ value, formula }, column) =>
          formula || value !== null ? [[`${name}!${cellAddress(row, column)}`, formula ? { formula } : value]] : [],
        ),
      ),
    );
    const tables = book.tables.map(({ name, sheetId, rect }) => [name, { sheet: book.sheet(sheetId).name, ...rect }]);
    return Object.fromEntries([...cells, ...tables]);
  }

  private step(): void {
    const fails = this.steps === this.failAt;
    if (fails) this.failAt = Infinity;
    else this.steps++;
    demand(!fails, "The batch failed.", "GeneralException");
  }

  /** Answers one request from office.js, which a test may be running elsewhere, as in a browser. */
  async roundTrip(flags: number, body: object, group?: UndoGroup) {
    await this.pause?.();
    const { hanging } = this;
    if (!hanging?.isWanted(JSON.stringify(body))) return this.respond(flags, body, group);
    this.hanging = undefined;
    if (hanging.isCarriedOut) await this.respond(flags, body, group);
    return new Promise<never>(() => undefined);
  }

  /** Called before the first edit of a batch. */
  private beginUndoStep(group?: UndoGroup): void {
    const { switches, undoSteps, book } = this.replica;
    if (switches.undo === "none" || group?.isBegun) return;
    undoSteps.push(book.clone());
    if (group) group.isBegun = true;
  }

  private async respond(flags: number, body: object, group?: UndoGroup) {
    const { replica, user } = this;
    const { cellEditCode, payloadLimit, failedBatchesStand } = replica.switches;
    const request = JSON.stringify(body);
    const trip = { request: Buffer.byteLength(request), response: 0, isDelayed: Boolean(flags & DELAY_FOR_CELL_EDIT) };
    this.trips.push(trip);
    try {
      if (trip.isDelayed) while (user.editing) await user.editing;
      demand(!user.editing, "Excel is in cell-editing mode.", cellEditCode);
      demand(trip.request <= payloadLimit, "The request is too large.", "RequestPayloadSizeLimitExceeded");
      demand(!group || !replica.switches.undoGroupsFail, "There was an internal error.", "GeneralException");

      const [before, steps] = [failedBatchesStand ? undefined : replica.book.clone(), this.steps];
      let isEditing = false;
      const result = answer(workbookObject(replica), JSON.parse(request), (name) => {
        if (!isEditing && !["Activate", "Select"].includes(name)) {
          isEditing = true;
          this.beginUndoStep(group);
        }
        this.step();
      });
      if (result.Error && before) replica.rollBackTo(before);
      this.raiseEvents();
      // All was done, but the answer may yet be lost.
      if (!result.Error && this.steps > steps) this.step();

      const response = JSON.stringify(result);
      trip.response = Buffer.byteLength(response);
      demand(trip.response <= payloadLimit, "The response is too large.", "ResponsePayloadSizeLimitExceeded");
      return { Headers: {}, Body: JSON.parse(response) };
    } catch (error) {
      if (!error.code) throw error;
      return { ErrorCode: error.code, ErrorMessage: error.message };
    }
  }

  private raiseEvents(worksheetId?: string): void {
    const { raised, registered } = this.replica;
    const entries = [...raised]
      .filter((name) => registered.has(name))
      .map((name) => ({
        messageCategory: 65_536,
        messageType: EVENT_TYPES[name],
        targetId: "Workbook",
        message: JSON.stringify({ worksheetId }),
      }));
    raised.clear();
    OfficeExtension.GenericEventRegistration.peekGenericEventRegistrationOrNull(this.id)?._handleRichApiMessage({
      entries,
    });
  }
}
