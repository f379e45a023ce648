import { gullhaven } from "../../src/books/dominion/ledger/gullhaven";
import { vale } from "../support/campaign";
import { importing, importingAll, matching, rowsIn } from "./support";

const landOf = ({ Hex, Terrain, Features = "" }) => `${Hex} ${Terrain}: ${Features}`;
const drawn = (lines, more = {}) => importing(lines.join("\n"), more).added.map(landOf);
const withHexes = (...Hexes) => vale("silver", {}, { Hexes: Hexes.map((hex) => ({ Category: "wilderness", ...hex })) });
const over = (draft, lines) => importingAll([lines.join("\n")], {}, draft);

describe("tiles", () => {
  test("Gnomeyland's colours and cliffs ask nothing, and wooded high ground keeps its forest", () => {
    const map = [
      "0301 light-grey fir-hill cliff0 height7",
      "0302 grey forest-mountain arrow3",
      '0303 green trees thorp "Oakshott"',
      "0304 dust hill",
      "0305 sand",
      "0306 dark-grey swamp2 chaos",
      "0401 water",
      "include https://example.org/contrib/gnomeyland.txt",
    ];
    const { added, asked, incoming, unused } = importing(map.join("\r\n"));
    expect(added.map(landOf)).toEqual([
      "0301 hills: light forest, lake",
      "0302 mountains: heavy forest, lake",
      "0303 plains: light forest",
      "0304 hills: ",
      "0305 desert: ",
      "0306 swamp: ",
    ]);
    expect(added[2]).toMatchObject({ Label: "Oakshott", "Map notes": "thorp", Category: "rural" });
    expect(asked).toEqual({ "Water is": "lake", "Forest is": "heavy forest", "Category of new hexes": "rural" });
    expect(unused).toEqual(expect.arrayContaining(["cliff0", "green", 7]));
    expect(incoming.notes.join()).not.toContain("not read");
    expect(drawn(map, { replies: { "Water is": "sea", "Forest is": "light forest" } })[1]).toBe(
      "0302 mountains: light forest, coast",
    );
  });

  test.each([
    ["forests heavy_evergreen_forest", "plains: heavy forest"],
    ["clear light_deciduous_forest", "plains: light forest"],
    ["jungle_hills jungle_hill", "hills: jungle"],
    ["mountain_ridges named_peak", "mountains: "],
    ["mountains extinct_volcano", "mountains: "],
    ["mountains volcanoes", "mountains: volcano"],
    ["rocky_deserts oasis", "desert: oasis"],
    ["swamps fen", "swamp: "],
    ["snow glacier", "badlands: "],
    ["clear capital_small_town", "plains: "],
    ["woodland", "plains: light forest"],
    ["wetland house", "swamp: "],
    ["light-green bushes", "plains: "],
    ["fir-forest", "plains: heavy forest"],
  ])("%s is %s", (tiles, land) => expect(drawn([`0101 ${tiles}`])).toEqual([`0101 ${land}`]));

  test("a tile of the GM's own is kept as a note, unless it is given a meaning", () => {
    const plan = importing("0101 clear wyrmwold");
    expect([plan.isReady, plan.added[0]["Map notes"]]).toEqual([true, "wyrmwold"]);
    expect(drawn(["0101 clear wyrmwold"], matching(plan, { wyrmwold: "hills" }))).toEqual(["0101 hills: "]);
  });

  test("sea is left out, and makes a coast", () => {
    expect(drawn(["0101 coast lighthouse", "0102 clear", "0103 clear", "0104 deep_sea", "0203 lake"])).toEqual([
      "0102 plains: coast",
      "0103 plains: lake, coast",
    ]);
  });
});

describe("lines", () => {
  test("a tile may follow a label, a second label is a note, and a label may stand alone", () => {
    const map = [
      '0505 "Thorn, East" 20 rotate(10) swamp',
      '0506 hills “Cold Ash” "Old Wall"',
      '0507 "Far Field"',
      '0508 hill ruler="Ann" name="Notes/Ash|Ash"',
    ];
    expect(importing(map.join("\n")).added).toMatchObject([
      { Terrain: "swamp", Label: "Thorn, East" },
      { Label: "Cold Ash", "Map notes": "Old Wall" },
      { Terrain: "plains", Label: "Far Field" },
      { Label: "Ash", "Map notes": "ruler: Ann" },
    ]);
  });

  test("coordinates may be dotted, long or negative", () => {
    expect(drawn(["03.07 swamp", "104.02 hills", "02-01 desert"])).toEqual([
      "0307 swamp: ",
      "104.02 hills: ",
      "02-01 desert: ",
    ]);
    expect(drawn(["-0203 hills", "-0103 hills", "0003 hills", "0003--0203 trail"])).toEqual([
      "-0203 hills: trail",
      "-0103 hills: trail",
      "0003 hills: trail",
    ]);
  });

  test("the top level comes in, unless another is chosen", () => {
    const map = ["010100 hills", "010101 swamp", "010201 swamp", "010101-010201 river"];
    expect([drawn(map), importing(map.join("\n")).unused]).toEqual([["0101 hills: "], [2, 3]]);
    expect(drawn(map, { replies: { Import: "level 1" } })).toEqual(["01.01.01 swamp: river", "01.02.01 swamp: river"]);
  });

  test("a path takes the steps that Text Mapper takes", () => {
    const map = ["0303 clear", "0304 clear", "0403 clear", "0404 clear", '0303-0404 road "King\'s Way" left 20%'];
    expect(drawn(map)).toEqual(["0303 plains: road", "0304 plains: ", "0403 plains: road", "0404 plains: road"]);
  });

  test.each([
    ["", ["0304", "0305"]],
    ["option swap-even-odd", ["0303", "0304"]],
    ["option horizontal", ["0304"]],
    ["option horizontal\noption swap-even-odd", ["0303", "0304", "0305"]],
  ])("with %j, the sea at 0404 washes %j", (options, washed) => {
    const { added } = importing(`\`\`\`text-mapper\n${options}\n0303 hills\n0304 hills\n0305 hills\n0404 sea\n\`\`\``);
    expect(added.filter(({ Features }) => Features).map(({ Hex }) => Hex)).toEqual(washed);
  });

  test("an include of anything but a tile set is named as not read", () => {
    expect(importing("include east-march.txt\n0101 hills").incoming.notes).toEqual([
      expect.stringMatching(/east-march.txt, which was not read/),
    ]);
  });

  test("a line that makes no sense is named", () => {
    const { refused, unused } = importing('0101 hills\n0102\thills\n0103 clear\n103 hills\nthe end\n0104 hills "Ash');
    expect([refused.map(({ line }) => line), unused]).toEqual([[4, 6], [5]]);
  });
});

describe("over hexes that the ledger has", () => {
  test("features are added, and the rest is kept", () => {
    const draft = withHexes(
      { Hex: 707, Terrain: "hills", Features: "oasis, light forest", People: 9 },
      { Hex: "0708", Terrain: "light forest" },
    );
    expect(rowsIn(over(draft, ["0707 forest-hill", "0708 hills", "0707-0708 trail"]), "Hexes")).toMatchObject([
      { Category: "wilderness", People: 9, Terrain: "hills", Features: "oasis, light forest, trail" },
      { Terrain: "hills", Features: "light forest, trail" },
    ]);
  });

  test("a tile that names no ground leaves the ground alone", () => {
    const campaign = over(withHexes({ Hex: "0707", Terrain: "hills" }), ["0707 volcano"]);
    expect(rowsIn(campaign, "Hexes").map(landOf)).toEqual(["0707 hills: volcano"]);
  });

  test("a hex is known by its place on the map, never by a like number", () => {
    const map = ["0003 desert", "0004 desert", "0303 hills"];
    const campaign = over(gullhaven("silver"), map);
    const hexes = rowsIn(campaign, "Hexes").map(landOf);
    expect([hexes[2], hexes[3], ...hexes.slice(12)]).toEqual([
      "3 hills: river, road",
      "4 plains: road",
      "00.03 desert: ",
      "00.04 desert: ",
    ]);
    expect(importing(map.join("\n"), {}, campaign).changes).toEqual([]);
  });

  test("hexes that have gone to another domain are updated there, unless the map is another's", () => {
    const Hexes = ["0101", "0102"].map((Hex) => ({ Hex, Domain: "Fen", Category: "rural", Terrain: "swamp" }));
    const draft = vale("silver", {}, { Domains: [{ Domain: "Fen", Rulebook: "silver" }], Hexes });
    const owners = (lines) => rowsIn(over(draft, lines), "Hexes").map(({ Domain, Features }) => [Domain, Features]);
    expect(owners(["0101 swamp", "0102 swamp", "0101-0102 road"])).toEqual([
      ["Fen", "road"],
      ["Fen", "road"],
    ]);
    expect(owners(["0101 hills", "0102 hills"]).map(([domain]) => domain)).toEqual(["Fen", "Fen", "Vale", "Vale"]);
  });
});
