// Runs each recorded query against GitHub's published schema, with the stand-in's answer as the
// data, and prints the results. Arguments: node_modules. Input: [{query, variables, data}].
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const folder = process.argv[2];
const { buildClientSchema, graphqlSync } = createRequire(`${folder}/`)("graphql");
const published = JSON.parse(readFileSync(`${folder}/@octokit/graphql-schema/schema.json`, "utf8"));
const schema = buildClientSchema(published, { assumeValid: true });
const typeResolver = (node) =>
  "closer" in node ? "ClosedEvent" : "oid" in node ? "Commit" : "PullRequest";

const results = JSON.parse(readFileSync(0, "utf8")).map(({ query, variables, data }) =>
  graphqlSync({ schema, source: query, variableValues: variables, rootValue: data, typeResolver }),
);
console.log(JSON.stringify(results));
