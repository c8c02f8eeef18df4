// Answers, from a JSON Schema, what may be written at a place in a file.

/**
 * The parts of JSON Schema that `augury schema` uses.
 * @typedef {{
 *   $ref?: string, $defs?: Record<string, Schema>,
 *   anyOf?: Schema[], oneOf?: Schema[], allOf?: Schema[],
 *   type?: string | string[], const?: unknown, enum?: unknown[],
 *   properties?: Record<string, Schema>, additionalProperties?: Schema | boolean, required?: string[],
 *   items?: Schema, prefixItems?: Schema[],
 *   description?: string, examples?: unknown[],
 * }} Schema
 */
/** @typedef {Map<string, string>} Siblings The other keys of a map, with their values as written. */
/** @typedef {{ key: string, siblings: Siblings } | { index: number }} Step */
/** @typedef {{ word: string, kind?: string, description?: string, required?: boolean }} Suggestion */

/** @type {Record<string, string>} */
const KINDS = { string: "text", integer: "number", number: "number", boolean: "true or false", array: "list", object: "keys" };

/**
 * The keys that the map at `steps` does not have yet.
 * @param {Schema} root
 * @param {Step[]} steps
 * @param {Siblings} siblings
 * @returns {Suggestion[]}
 */
export function keysAt(root, steps, siblings) {
  const keys = expand(root, follow(root, steps), siblings).flatMap(({ properties = {}, required = [] }) =>
    Object.entries(properties).map(([word, schema]) => {
      const forms = expand(root, [schema]);
      // A lone key is one of several alternatives, none of which is needed by itself.
      const isNeeded = required.includes(word) && Object.keys(properties).length > 1;
      return { word, kind: kindOf(forms), description: describe(forms), required: isNeeded };
    }),
  );
  return distinct(keys).filter(({ word }) => !siblings.has(word));
}

/**
 * The fixed words that the value at `steps` may be.
 * @param {Schema} root
 * @param {Step[]} steps
 * @returns {Suggestion[]}
 */
export function valuesAt(root, steps) {
  const values = expand(root, follow(root, steps)).flatMap((form) => {
    if (form.const !== undefined) return [{ word: String(form.const), description: form.description }];
    const words = [form.type].flat().includes("boolean") ? [true, false] : (form.enum ?? []);
    return words.filter((word) => word !== null).map((word) => ({ word: String(word) }));
  });
  return distinct(values);
}

/**
 * @param {Schema} root
 * @param {Step[]} steps
 * @returns {Schema[]}
 */
function follow(root, steps) {
  return steps.reduce((schemas, step) => {
    const inner =
      "key" in step
        ? expand(root, schemas, step.siblings).map((form) => form.properties?.[step.key] ?? form.additionalProperties)
        : expand(root, schemas).map((form) => form.prefixItems?.[step.index] ?? form.items);
    return inner.filter((schema) => typeof schema === "object");
  }, [root]);
}

/**
 * Schemas with all that they refer to, less the alternatives ruled out by a key like `rules: duel`.
 * @param {Schema} root
 * @param {Schema[]} schemas
 * @param {Siblings} [siblings]
 * @returns {Schema[]}
 */
function expand(root, schemas, siblings = new Map()) {
  return schemas.flatMap((schema) => {
    const isRuledOut = Object.entries(schema.properties ?? {}).some(
      ([key, { const: tag }]) => tag !== undefined && siblings.has(key) && siblings.get(key) !== String(tag),
    );
    if (isRuledOut) return [];
    const { $ref, allOf = [], anyOf = [], oneOf = [] } = schema;
    const referred = $ref ? [root.$defs?.[$ref.replace("#/$defs/", "")] ?? root] : [];
    return [schema, ...expand(root, [...referred, ...allOf, ...anyOf, ...oneOf], siblings)];
  });
}

/** @param {Schema[]} forms */
function kindOf(forms) {
  if (forms.some((form) => form.enum || form.const !== undefined)) return "choice";
  return forms.flatMap(({ type = [] }) => type).map((type) => KINDS[type]).find(Boolean);
}

/** A key's own description, or else its type's, and an example. @param {Schema[]} forms */
function describe(forms) {
  const text = forms.find((form) => form.description && form.const === undefined)?.description;
  const example = forms.find((form) => form.examples)?.examples?.[0];
  return [text, example && `For example \`${example}\`.`].filter(Boolean).join(" ") || undefined;
}

/** @param {Suggestion[]} suggestions */
function distinct(suggestions) {
  return suggestions.filter(({ word }, index) => suggestions.findIndex((other) => other.word === word) === index);
}
