import { vale } from "../support/campaign";
import { importing, matching } from "./support";

describe("Azgaar's files", () => {
  const burgs = [
    "Id,Burg,Province,State,State Full Name,Culture,Population,X,Y,Capital,Port,Citadel",
    "1,Ardmouth,Lowmark,Orvia,Duchy of Orvia,Orv,12040,10.5,20.25,capital,port,",
    "2,Bram,,Orvia,Duchy of Orvia,Orv,640,11,21,,,citadel",
    "3,Bram,,Orvia,Duchy of Orvia,Orv,75,14,22,,,",
    "4,Nowhere,,Neutrals,,Wild,300,1,1,,,",
    "5,Tull,,vale,Vale,Val,900,5,5,,port,",
  ];

  test("burgs become settlements of their states, whatever other columns there are", () => {
    const { added, isReady, incoming } = importing(burgs.join("\n"), { book: "heard" });
    expect([isReady, incoming.format]).toEqual([true, "Azgaar's Burgs"]);
    expect(added).toEqual([
      { Domain: "Orvia", Rulebook: "heard" },
      { Settlement: "Ardmouth", Domain: "Orvia", People: 12040, Capital: "yes", Port: "yes" },
      { Settlement: "Bram", Domain: "Orvia", People: 640 },
      { Settlement: "Bram 2", Domain: "Orvia", People: 75 },
      { Settlement: "Tull", Domain: "Vale", People: 900, Port: "yes" },
    ]);
  });

  test("a comma in a name is caught, even where it pushes out only an empty field", () => {
    const { refused, isReady } = importing([...burgs, "6,Stoke, Upper,,Orvia,Duchy of Orvia,Orv,80,3,3,,,"].join("\n"));
    expect([isReady, refused]).toEqual([false, [{ line: 7, reason: expect.stringContaining("comma in a name") }]]);
  });

  test("states become domains with their rural people, and their townsfolk are not counted twice", () => {
    const states =
      "Id,State,Form,Area mi2,Total Population,Rural Population,Urban Population\n0,Neutrals,,9,50,50,0\n1,Orvia,Duchy,80,92755,80000,12755\n";
    const { added, incoming } = importing(states);
    expect(added).toEqual([
      { Domain: "Orvia", Rulebook: "silver" },
      { Hex: "Countryside", Domain: "Orvia", Category: "rural", People: 80000 },
    ]);
    expect(incoming.notes.join()).toContain("12,755");
  });
});

describe("a Text Mapper map", () => {
  const map = [
    "# The north shore, as of 1000",
    "include gazetteer.txt",
    "0101 coast",
    '0102 clear village "Ash, by the sea" 20',
    "0103 green_hills",
    "0104 mountains",
    "0202 clear forests",
    "0203 swamps",
    "0303 lake",
    "0102-0104 road",
    "0202-0203 river",
    "0102-0202 border",
  ].join("\r\n");
  const answers = matching(importing(map), { village: "leave out", forests: "heavy forest", border: "leave out" });

  test("asks about the words that it does not know", () => {
    const { words, isReady } = importing(map);
    expect([isReady, words.map(({ word }) => word)]).toEqual([false, ["village", "forests", "border"]]);
  });

  test("gives land its terrain, the paths through it and the water beside it", () => {
    const { added } = importing(map, { ...answers, category: "borderland" });
    expect(added.map(({ Hex, Terrain, Features }) => [Hex, Terrain, Features])).toEqual([
      ["0102", "plains", "road, coast"],
      ["0103", "hills", "road"],
      ["0104", "mountains", "road"],
      ["0202", "plains", "heavy forest, river, lake"],
      ["0203", "swamp", "river, lake"],
    ]);
    expect(added[0]).toMatchObject({ Label: "Ash, by the sea", Category: "borderland" });
  });

  test("leaves a known hex its category and its people", () => {
    const draft = vale("silver", {}, { Hexes: [{ Hex: 103, Category: "wilderness", People: 9 }] });
    expect(importing(map, answers, draft).after.domains[0].hexes[0]).toMatchObject({
      Category: "wilderness",
      People: 9,
      Terrain: "hills",
    });
  });

  test("names a line that makes no sense", () => {
    expect(importing("0101 hills\n0102 hills deserts\n0103 clear\n103 hills").refused.map(({ line }) => line)).toEqual([
      2, 4,
    ]);
  });
});
