import fc from "fast-check";
import { house, reeve } from "../../support/functions";

describe("production", () => {
  test("full plate is 46 gn, or 3,680 sp, and its materials are half", () => {
    expect(reeve("COINS", "crafts", 46, "gn", "sp")).toBe(3680);
    expect(reeve("CRAFTMATERIALS", "crafts", "46 gn")).toBe(1840);
    expect(reeve("COINS", "crafts", 1840, "sp", "gn")).toBe(23);
  });

  test.each([
    [13, 120, 31],
    [18, 200, 19],
    [21, 240, 16],
    [2, 60, 62],
    [null, 60, 62],
  ])("a grand master's one roll of %s makes %d sp a day, and the plate in %d days", (roll, rate, days) => {
    expect(reeve("CRAFTRATE", "Grand Master", roll)).toBe(rate);
    expect(reeve("CRAFTDAYS", 3680, "grandmaster", roll)).toBe(days);
  });

  test("Gullhaven's smith makes full plate four ways", () => {
    expect(reeve("CRAFTDAYS", 3680, "expert", 9, 1, null, "T5")).toBe(62);
    expect(reeve("CRAFTDAYS", 3680, "expert")).toBe(184);
    expect(reeve("MAKEGEAR", 3680, "large").map(([, figure]) => figure)).toEqual([1840, 7, "No check"]);
    expect(reeve("MAKEGEAR", 3680, "large", "masterwork").map(([, figure]) => figure)).toEqual([36800, 14, 10]);
    expect(reeve("WAGECLASS", "expert", 5, "standard", true)).toBe("expert x2");
  });

  test("a job under a day is in whole hours, at least one an item", () => {
    expect(reeve("CRAFTDAYS", 1, "master")).toBe(1 / 8);
    expect(reeve("CRAFTDAYS", 11, "master")).toBe(3 / 8);
    expect(reeve("CRAFTDAYS", 1, "master", null, 20)).toBe(3);
  });

  test("dice do not explode, and a dash takes the last figure in its row", () => {
    expect(() => reeve("CRAFTRATE", "expert", 17, 5)).toThrow(
      "roll: 1d8 + 1d8 cannot roll 17. Give a total from 2 to 16.",
    );
    expect(() => reeve("CRAFTRATE", "expert", 1)).toThrow(/^roll: /);
    expect(reeve("CRAFTRATE", "basic", 22, 7, house({ "crafts.attribute dice.T7": 20 }))).toBe(60);
  });

  test("the unskilled make 2 sp a day, and work above one's tier is refused", () => {
    expect(reeve("CRAFTDAYS", 10, "unskilled", 14, 1, "T1")).toBe(5);
    expect(() => reeve("CRAFTDAYS", 240, "basic", null, 1, "burgher")).toThrow(/^mastery: a T4 item needs skilled/);
  });

  test("materials are to the farthing", () => {
    expect(reeve("CRAFTMATERIALS", "crafts", 1.25)).toBe(0.75);
  });

  test("repair is four times the dice, up to what is missing", () => {
    expect(reeve("REPAIRKIT", "skilled", 4)).toBe(28);
    expect(reeve("REPAIRKIT", "skilled", 4, 10, 25)).toBe(25);
    expect(reeve("REPAIRKIT", "unskilled", 1, null, 12)).toBe((8 + 12 + 12 + 12) / 4);
  });
});

describe("use and trials", () => {
  test("a Mastery DC counts unskilled as 1 and grand master as 7", () => {
    expect([reeve("MASTERYDC", "unskilled", "T1"), reeve("MASTERYDC", "GM", "tier 7")]).toEqual([2, 14]);
  });

  test("basic mastery is enough for knight supplies, and less must roll 8", () => {
    expect(["skilled", "basic", "untrained"].map((mastery) => reeve("USEODDS", "knight", mastery, 4))).toEqual([
      1,
      1,
      3 / 18,
    ]);
  });

  test("identifying counts every pair of faces", () => {
    expect([2, 13, 24, 25].map((dc) => reeve("TRIALODDS", dc, "grand master", 7))).toEqual([1, 78 / 144, 1 / 144, 0]);
  });
});

describe("wages", () => {
  test("enough Intelligence moves a crafter down a row", () => {
    expect([3, 4, 7].map((tier) => reeve("WAGECLASS", "skilled", tier, "good"))).toEqual([
      "peasant",
      "expert",
      "expert",
    ]);
  });

  test("the top row is as printed, unless a house rule mends it", () => {
    const mended = house({ "crafts.wage chart.gifted grand master.standard workshop": "Burgher" });
    expect(reeve("WAGECLASS", "grand master", 7, "standard", true)).toBe("knight");
    expect(reeve("CRAFTWAGE", "grand master", 7, "standard", true, null, null, mended)).toBe(75);
  });

  test("a week is 6 days' pay and a year 240, however long one works", () => {
    const earned = (...more) => reeve("CRAFTWAGE", "untrained", 1, "poor", false, ...more);
    expect([earned(), earned("week"), earned("year")]).toEqual([0.5, 3, 120]);
    expect([earned("week", 4), earned("week", 7), earned("year", 300)]).toEqual([2, 3, 120]);
  });

  test("the ceiling does not slow work for one's own use", () => {
    expect(reeve("CRAFTRATE", "grand master")).toBeGreaterThan(reeve("CRAFTWAGE", "grand master", 1, "poor"));
  });

  test("the unskilled have no wage", () => {
    expect(() => reeve("CRAFTWAGE", "unskilled", 1, "poor")).toThrow(/^mastery: /);
  });
});

describe("coins", () => {
  const WORTH = { cf: 0.25, sh: 0.5, sp: 1, ep: 2, sg: 4, st: 6, ss: 12, sf: 24, sc: 60, gn: 80, gm: 160, gs: 240 };

  test.each(Object.entries(WORTH))("1 %s is %d sp", (coin, worth) => {
    expect(reeve("COINS", "crafts", 1, coin, "sp")).toBe(worth);
  });

  test("no coin crosses to another book", () => {
    expect(() => reeve("COINS", "crafts", 1, "gp", "sp")).toThrow(/^from: /);
  });

  test("change is exact and never longer than an exhaustive search finds", () => {
    const fewest = [0];
    for (let farthings = 1; farthings <= 40_000; farthings++) {
      fewest.push(1 + Math.min(...Object.values(WORTH).map((worth) => fewest[farthings - worth * 4] ?? Infinity)));
    }
    const property = fc.property(fc.integer({ min: 1, max: 40_000 }), (farthings) => {
      const paid = reeve("FEWESTCOINS", "crafts", farthings / 4)
        .split(", ")
        .map((part) => part.split(" "));
      expect(paid.reduce((total, [count, coin]) => total + count * WORTH[coin], 0)).toBe(farthings / 4);
      expect(paid.reduce((total, [count]) => total + Number(count), 0)).toBe(fewest[farthings]);
    });
    fc.assert(property, { seed: 7, numRuns: 40 });
  });
});

describe("a workshop's jobs", () => {
  const HEADER = ["Job", "Crafter", "Method", "Value", "Mastery", "Magan", "Size", "Start day"];
  const plan = (...jobs) => reeve("WORKSHOP", [HEADER, ...jobs]).slice(1);

  test("each waits for its own crafter, unless it has a starting day", () => {
    const jobs = plan(
      ["Helm", "Ada", "trade", "1 gn", "expert", "", "", 3],
      ["Scroll", "Bram", "scroll", "", "", 3, "", ""],
      ["Knife", "ada", "ordinary", "1 gp", "", "", "simple", ""],
      ["Cart", "Ada", "rushed", 50, "", "", "large", ""],
    );
    expect(jobs.map((job) => job.slice(1, 6))).toEqual([
      ["Crafts", 40, 4, 3, 6],
      ["Crafts", 109, 3, 1, 3],
      ["Adventuring", 5, 0.125, 7, 7],
      ["Adventuring", 25, 4, 7, 11],
    ]);
  });

  test("a mistake is that job's problem alone", () => {
    const [helm, scroll, mail] = plan(
      ["Helm", "", "", 80, "exprt", "", "", ""],
      ["Scroll", "", "scroll", "", "basic", 9, "", ""],
      ["Mail", "", "", 80, "expert", "", "", ""],
    );
    expect(helm).toEqual(["Helm", "Problem", "", "", "", "", expect.stringMatching(/^Mastery: .*expert\?/)]);
    expect(scroll[6]).toMatch(/needs skilled/);
    expect(mail[3]).toBe(4);
  });
});
