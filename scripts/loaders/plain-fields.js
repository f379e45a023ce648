/** The files of Univer's formula engine. */
const ENGINE = /@univerjs[\\/]engine-formula[\\/]lib[\\/]es[\\/].*\.js$/;

/**
 * Univer sets each field of each object through one helper, which is a quarter of the time of a calculation. An
 * assignment does the same, unless a getter or a setter has the field's name.
 */
function plainFields(source) {
  const accessors = new Set(Array.from(source.matchAll(/\b[gs]et ([\w$]+)\(/g), ([, name]) => name));
  return source.replace(/\b_defineProperty\(this, "([\w$]+)", /g, (call, name) =>
    accessors.has(name) ? call : `void (this.${name} = `,
  );
}

module.exports = Object.assign(plainFields, { ENGINE });
