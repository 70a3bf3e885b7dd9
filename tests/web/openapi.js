// docs/openapi.yaml, and a client that fails on any request or answer that the file does not describe.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import Ajv from "ajv/dist/2020.js";
import { load } from "js-yaml";

const specification = load(
  readFileSync(new URL("../../docs/openapi.yaml", import.meta.url), "utf8"),
);
const ajv = new Ajv({ strictTypes: false, keywords: ["components"] });

/** Follows a `$ref`, if there is one. */
function resolve(node) {
  const path = node?.$ref?.split("/").slice(1);
  return path ? path.reduce((parent, key) => parent[key], specification) : node;
}

const jsonSchemaOf = (message) => resolve(message)?.content?.["application/json"]?.schema;

/** The `properties` or the `required` of a schema, and of those that it extends. */
const inherited = (schema, keyword) => [
  ...(schema?.$ref ? inherited(resolve(schema), keyword) : []),
  ...(schema?.[keyword] ? [schema[keyword]] : []),
];
const propertiesOf = (schema) => Object.assign({}, ...inherited(schema, "properties"));

/** By names such as "GET /api/rules". */
export const operations = new Map(
  Object.entries(specification.paths).flatMap(([path, { parameters = [], ...methods }]) =>
    Object.entries(methods).map(([method, operation]) => [
      `${method.toUpperCase()} ${path}`,
      {
        ...operation,
        body: jsonSchemaOf(operation.requestBody),
        query: [...parameters, ...(operation.parameters ?? [])]
          .map(resolve)
          .filter(
            (parameter) =>
              parameter.in === "query" && (parameter.name !== "key" || !operation.security),
          )
          .map(({ name }) => name),
      },
    ]),
  ),
);

/** Calls `visit` with each property's schema, however deep. */
function forEachProperty(schema, name, visit) {
  for (const part of [schema?.items, ...(schema?.oneOf ?? [])].filter(Boolean))
    forEachProperty(part, name, visit);
  for (const [key, property] of Object.entries(propertiesOf(schema))) {
    visit(property, `${name}.${key}`);
    forEachProperty(property, `${name}.${key}`, visit);
  }
}

const fits = (schema, value) =>
  ajv.validate({ ...schema, components: specification.components }, value);

export class Client {
  /** The operations' statuses and inputs, and the schemas of the answers' properties. */
  #seen = new Set();

  constructor(url) {
    this.url = url;
  }

  /** Sends anything, unchecked. A path's parameters are 1 unless `path` says otherwise. */
  send(name, { path, query, body, token } = {}) {
    const [method, pattern] = name.split(" ");
    const filled = pattern.replace(/{(\w+)}/g, (_, key) => path?.[key] ?? 1);
    const headers = { "Content-Type": "application/json" };
    if (token) headers.Authorization = `Bearer ${token}`;
    const url = `${this.url}${filled}?${new URLSearchParams(query)}`;
    return fetch(url, { method, headers, body: JSON.stringify(body) });
  }

  /** JSON Schema allows keys that it does not name, so those are looked for here. */
  #checkKeys(schema, value, name) {
    const chosen = schema?.oneOf?.find((each) => fits(each, value)) ?? schema;
    const properties = propertiesOf(chosen);
    if (Array.isArray(value))
      value.forEach((item) => this.#checkKeys(chosen.items ?? {}, item, name));
    else if (value && Object.keys(properties).length > 0)
      for (const [key, item] of Object.entries(value)) {
        assert.ok(key in properties, `${name}.${key} is not described`);
        this.#seen.add(properties[key]);
        this.#checkKeys(properties[key], item, `${name}.${key}`);
      }
  }

  #check(schema, value, name) {
    assert.ok(schema, `${name} is not described`);
    assert.ok(fits(schema, value), `${name}: ${ajv.errorsText()}`);
    this.#checkKeys(schema, value, name);
  }

  /** The server refuses a body that is absent, lacks a required key, or has an unknown one. */
  async #checkRefusals(name, request) {
    const schema = operations.get(name).body;
    const required = inherited(schema, "required").flat();
    const bodies = required.map((key) => ({ ...request.body, [key]: undefined }));
    for (const body of [undefined, ...bodies]) {
      const { status } = await this.send(name, { ...request, body });
      assert.equal(status, 400, `${name} with ${JSON.stringify(body)}`);
    }
    // The refusal lists the keys that the server would take.
    const { error } = await (await this.send(name, { ...request, body: { unknown: 1 } })).json();
    assert.match(error, /unknown key/);
    const described = Object.keys(propertiesOf(schema)).sort().join() || "none";
    assert.equal(error.split("the keys here are: ")[1].split(", ").sort().join(), described, name);
  }

  /** Sends a request that the file allows, and returns the answer's JSON. */
  async call(status, name, request = {}) {
    const operation = operations.get(name);
    for (const key of Object.keys(request.query ?? {}))
      assert.ok(operation.query.includes(key), `${name}?${key} is not described`);
    if (request.body || operation.body) {
      this.#check(operation.body, request.body, `the body of ${name}`);
      if (status < 300) await this.#checkRefusals(name, request);
    }
    const response = await this.send(name, request);
    assert.equal(response.status, status, name);
    assert.ok(status in operation.responses, `${status} of ${name} is not described`);
    const inputs = status < 300 ? Object.keys({ ...request.query, ...request.body }) : [];
    for (const part of [status, ...inputs]) this.#seen.add(`${name} ${part}`);
    if (response.headers.get("Content-Type") !== "application/json") return response.body.cancel();
    const answer = await response.json();
    this.#check(jsonSchemaOf(operation.responses[status]), answer, `the answer of ${name}`);
    return answer;
  }

  /** The successes, inputs and properties that the file describes and no call has shown. */
  get unseen() {
    const unseen = [];
    for (const [name, { responses, query, body }] of operations) {
      const successes = Object.keys(responses).filter((status) => status < 300);
      for (const part of [...successes, ...query, ...Object.keys(propertiesOf(body))])
        if (!this.#seen.has(`${name} ${part}`)) unseen.push(`${name} ${part}`);
      for (const status of successes)
        forEachProperty(jsonSchemaOf(responses[status]), name, (property, where) => {
          if (!this.#seen.has(property)) unseen.push(where);
        });
    }
    return unseen;
  }
}
