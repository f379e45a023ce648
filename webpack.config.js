const { createHash } = require("node:crypto");
const path = require("node:path");
const CopyPlugin = require("copy-webpack-plugin");
const HtmlPlugin = require("html-webpack-plugin");
const CssPlugin = require("mini-css-extract-plugin");
const MinimizerPlugin = require("minimizer-webpack-plugin");
const tsx = require("tsx/cjs/api");
const webpack = require("webpack");
const { ENGINE } = require("./scripts/loaders/plain-fields");
const { browserslist, config } = require("./package.json");

const { baseUrlOf, DEVELOPMENT_URL } = tsx.require("./src/cli/manifest.ts", __filename);

const typescript = {
  test: /\.tsx?$/,
  loader: "ts-loader",
  // `npm run typecheck` checks the types.
  options: { transpileOnly: true, compilerOptions: { noEmit: false, incremental: false } },
};

const shared = {
  context: __dirname,
  resolve: { extensions: [".ts", ".tsx", ".js"] },
  performance: false,
  stats: "errors-warnings",
};

/** Adds the files that come from the function catalogue, the manifest and the manual. */
const generatedFiles = (baseUrl) => (compiler) =>
  compiler.hooks.thisCompilation.tap("Reeve", (compilation) =>
    compilation.hooks.processAssets.tap("Reeve", () => {
      const { siteFiles } = tsx.require("./src/site/files.tsx", __filename);
      for (const [name, text] of Object.entries(siteFiles(__dirname, baseUrl))) {
        compilation.emitAsset(name, new webpack.sources.RawSource(text));
      }
    }),
  );

const WORKER = "worker.js";

/** Excel must always get these from the network, even in a browser that keeps the workbook for use offline. */
const ADD_IN = /^(taskpane\.html|functions\.js(on)?|manifest\.xml|code\/taskpane\.)/;

/** Tells the service worker the files of this version. Their digests keep out any file of another. */
const offlineFiles = (compiler) =>
  compiler.hooks.thisCompilation.tap("Reeve", (compilation) =>
    compilation.hooks.processAssets.tap(
      { name: "Reeve", stage: webpack.Compilation.PROCESS_ASSETS_STAGE_REPORT },
      () => {
        const files = compilation
          .getAssets()
          .filter(({ name }) => name !== WORKER && !ADD_IN.test(name))
          .map(({ name, source }) => {
            const revision = createHash("sha256").update(source.buffer()).digest("base64");
            return { url: name, revision: name.startsWith("code/") ? null : revision, integrity: `sha256-${revision}` };
          });
        const list = `const FILES = ${JSON.stringify(files.sort((a, b) => a.url.localeCompare(b.url)))};\n`;
        compilation.updateAsset(WORKER, (code) => new webpack.sources.ConcatSource(list, code));
      },
    ),
  );

/** The static site: the add-in, the browser workbook, help and the install page. */
const site = (baseUrl) => ({
  ...shared,
  name: "site",
  entry: {
    // The manifest names this file, so it has no hash.
    functions: { import: "./src/hosts/excel/functions.ts", filename: "functions.js", layer: "functions" },
    taskpane: "./src/hosts/excel/taskpane.ts",
    workbook: "./src/hosts/browser/main.tsx",
    search: { import: "./src/site/search.ts", filename: "help/search.js" },
    worker: { import: "./src/hosts/browser/worker.ts", filename: WORKER },
  },
  output: {
    path: path.join(__dirname, "dist"),
    filename: "code/[name].[contenthash:8].js",
    publicPath: "",
    clean: true,
  },
  module: {
    rules: [
      typescript,
      {
        ...{
          issuerLayer: "functions",
          include: ["books", "edition", "ledger"].map((folder) => path.join(__dirname, "src", folder)),
        },
        ...{ loader: require.resolve("./scripts/loaders/functions-only"), sideEffects: false },
      },
      { test: ENGINE, loader: require.resolve("./scripts/loaders/plain-fields") },
      { test: /\.css$/, use: [CssPlugin.loader, "css-loader"] },
      // Or one import from the kit's index would bring every form control into the pane's first load.
      { include: path.join(__dirname, "src/taskpane/kit"), sideEffects: false },
    ],
  },
  optimization: {
    // webpack's own minifier breaks Univer: the page comes up blank, with no error.
    minimizer: [
      new MinimizerPlugin({
        minify: MinimizerPlugin.esbuildMinify,
        // Rewrites any syntax, a library's too, that the oldest engines could not parse.
        minimizerOptions: { target: browserslist.map((engine) => engine.replace(" ", "")) },
      }),
    ],
  },
  plugins: [
    new HtmlPlugin({ template: "src/hosts/excel/taskpane.html", filename: "taskpane.html", chunks: ["taskpane"] }),
    new HtmlPlugin({ template: "src/hosts/browser/index.html", chunks: ["workbook"] }),
    new CssPlugin({ filename: "code/[name].[contenthash:8].css" }),
    new CopyPlugin({
      patterns: [
        { from: "assets", to: "assets" },
        { from: "docs/images", to: "help/images" },
        "src/site/site.css",
        "src/hosts/browser/app.webmanifest",
      ],
    }),
    generatedFiles(baseUrl),
    offlineFiles,
  ],
});

/** The `reeve` command, in one file, so that an installed copy needs no other package. */
const command = {
  ...shared,
  name: "command",
  target: "node20",
  entry: "./src/cli/reeve.ts",
  output: { path: path.join(__dirname, "lib"), filename: "reeve.js" },
  module: { rules: [typescript] },
  optimization: { minimize: false },
  plugins: [new webpack.BannerPlugin({ banner: "#!/usr/bin/env node", raw: true })],
};

/** Serves the add-in for sideloading. This alone needs a certificate, since Excel insists on HTTPS. */
async function devServer() {
  return {
    host: "localhost",
    port: config.dev_server_port,
    server: { type: "https", options: await require("office-addin-dev-certs").getHttpsServerOptions() },
    // Excel on the web fetches functions.json from an origin of its own.
    headers: { "Access-Control-Allow-Origin": "*" },
    static: false,
    hot: false,
    client: false,
  };
}

module.exports = async (env = {}) => {
  if (env.WEBPACK_SERVE) return { ...site(DEVELOPMENT_URL), devServer: await devServer() };
  return [site(baseUrlOf(env.url ?? (process.env.REEVE_URL || DEVELOPMENT_URL))), command];
};
