import { build } from "esbuild";

const FILE_CODE = /exceljs|fast-xml-parser|workbook\/files\/|browser\/xlsx\//;

test.each(["src/hosts/excel/taskpane.ts", "src/hosts/browser/main.tsx"])(
  "%s loads no .xlsx code until it is needed",
  async (entry) => {
    const { metafile } = await build({
      entryPoints: [entry],
      bundle: true,
      packages: "external",
      metafile: true,
      write: false,
      outdir: "unused",
    });
    const atOnce = new Set([entry, "src/taskpane/mount.tsx"]);
    for (const file of atOnce) {
      for (const { path, kind } of metafile.inputs[file]?.imports ?? [])
        if (kind !== "dynamic-import") atOnce.add(path);
    }
    expect(atOnce).toContain("src/workbook/reading/read.ts");
    expect([...atOnce].filter((file) => FILE_CODE.test(file))).toEqual([]);
  },
);
