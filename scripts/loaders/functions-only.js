const ts = require("typescript");

// Takes out of a source file what only the pane and the manual read, so that functions.js does without all that it
// imports too. Leaving a name off these lists costs only size.

/** Capabilities of a `Rulebook` that no worksheet function asks for. */
const OF_RULEBOOKS = [
  ...["actions", "steps", "setup", "ruleSets", "sideTables", "forms", "about", "describe", "carriedInWords"],
  ...["warn", "taxOf", "typeByName", "unrolled", "changingLand", "annexing", "native"],
];

/** Parts of a function's declaration that are in functions.json or the reference. */
const OF_FUNCTIONS = ["summary", "topic", "examples"];

/** The place of the help among the arguments that make a field. A text field's help is part of its refusal. */
const HELP_AT = new Map([
  ..."number whole rate money signedMoney roll dice month lastMonth flag"
    .split(" ")
    .map((kind) => [`field.${kind}`, 0]),
  ...["name", "list"].map((kind) => [`field.${kind}`, 1]),
]);

/** An object's own properties, and those of the objects that are written out and spread into it. */
function propertiesOf(node) {
  if (!node || !ts.isObjectLiteralExpression(node)) return [];
  return node.properties.flatMap((each) => (ts.isSpreadAssignment(each) ? propertiesOf(each.expression) : each));
}

const among = (object, names) => propertiesOf(object).filter(({ name }) => names.includes(name.getText()));

const isRulebook = (type) => /^(Partial<)?Rulebook\b/.test(type?.getText() ?? "");

/** The properties and arguments of a node that can go. */
function needlessIn(node) {
  if (ts.isVariableDeclaration(node) && isRulebook(node.type)) return among(node.initializer, OF_RULEBOOKS);
  if (ts.isSatisfiesExpression(node) && isRulebook(node.type)) return among(node.expression, OF_RULEBOOKS);
  if (!ts.isCallExpression(node)) return [];
  const callee = node.expression.getText();
  if (callee === "scalar" || callee === "spill") return among(node.arguments[0], OF_FUNCTIONS);
  const help = node.arguments[HELP_AT.get(callee)];
  return help ? [help] : [];
}

module.exports = function functionsOnly(source) {
  const file = ts.createSourceFile("source.ts", source, ts.ScriptTarget.Latest, true);
  const needless = new Set();
  let [kept, from] = ["", 0];
  (function visit(node) {
    if (needless.has(node)) {
      kept += source.slice(from, node.getStart()) + (ts.isExpression(node) ? '""' : "");
      from = node.end + Number(!ts.isExpression(node) && source[node.end] === ",");
      return;
    }
    for (const each of needlessIn(node)) needless.add(each);
    ts.forEachChild(node, visit);
  })(file);
  return kept + source.slice(from);
};
