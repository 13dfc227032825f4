// The AsyncAPI project's own parser, which is what its "asyncapi validate" runs. A warning fails too.
import { fileURLToPath } from "node:url";
import { DiagnosticSeverity, Parser, fromFile } from "@asyncapi/parser";

const file = fileURLToPath(new URL("asyncapi.yaml", import.meta.url));
const { document, diagnostics } = await fromFile(new Parser(), file).parse();
const faults = diagnostics.filter(({ severity }) => severity <= DiagnosticSeverity.Warning);

for (const { source, range, code, message } of faults) {
  console.error(`${source}:${range.start.line + 1} ${code}: ${message}`);
}
if (!document || faults.length > 0) {
  process.exit(1);
}
console.log(`asyncapi.yaml is valid: ${document.channels().length} topics`);
