import { createCampaign } from "../../src/workbook";
import { EXPECTED, gullhavenStory } from "../support/gullhaven";
import { close, contentsOf, open, reopen, rowsIn } from "./support";
import { HOSTS } from "./hosts";

describe.each(HOSTS)("through $name", ({ using }) => {
  test.each(["silver", "heard"] as const)("Gullhaven's quarter and its count under %s, and back again", (book) =>
    using(async (workbook) => {
      await createCampaign(workbook, gullhavenStory(book, { count: true }));
      const states = [];
      const paid = [];
      for (let month = 0; month < 3; month++) {
        states.push(await contentsOf(workbook));
        await close(workbook);
        paid.push((await rowsIn(workbook, "Projects"))[0].Paid);
      }
      const months = await rowsIn(workbook, "Months");
      const of = (domain, header) => months.filter((row) => row.Domain === domain).map((row) => row[header]);
      const expected = EXPECTED[book];
      expect(of("Gullhaven", "Month")).toEqual(["Y1 M10", "Y1 M11", "Y1 M12"]);
      expect(of("Gullhaven", "Income")).toEqual(expected.gross);
      expect(of("Gullhaven", "Treasury")).toEqual(expected.treasury);
      expect(of("Gullhaven", "Confidence")).toEqual(expected.confidence);
      expect(paid).toEqual(expected.keepPaid);
      expect(await open(workbook)).toMatchObject({ problems: [], trouble: undefined, lastClosed: "Y1 M12" });

      for (const state of states.reverse()) {
        await reopen(workbook);
        expect(await contentsOf(workbook)).toEqual(state);
      }
    }),
  );
});
