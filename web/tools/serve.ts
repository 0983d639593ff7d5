#!/usr/bin/env node
// `npx hyperplane-playground`. The build puts this file beside the site.
import { constants, copyFileSync, lstatSync, mkdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import sirv from "sirv";
import { version } from "../../package.json";

const HOME = fileURLToPath(new URL(".", import.meta.url));
const SITE = ["index.html", "lesson.html", "NOTICES.txt"];
const USUAL_PORT = 8460;

const HELP = `Hyperplane ${version}: a playground for linear models.

Usage: hyperplane-playground [--port PORT | --out FOLDER]

  (nothing)         Serve the playground to this computer alone, and print its address.
  -p, --port PORT   Serve on this port; 0 takes any. The default is ${USUAL_PORT}, or any if that is busy.
  -o, --out FOLDER  Write ${SITE.join(", ")} there. Nothing is overwritten.
  -v, --version     Print the version.
  -h, --help        Print this text.`;

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

function serve(port: number, orAny: boolean): void {
  const server = createServer(sirv(HOME, { dev: true }));
  server.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EADDRINUSE") fail(`Cannot serve on port ${port}: ${error.message}`);
    if (!orAny) fail(`Port ${port} is in use. Choose another, or --port 0 for any.`);
    serve(0, false);
  });
  server.listen(port, "127.0.0.1", () => {
    console.log(`Hyperplane is at http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  });
}

function writeSite(folder: string): void {
  const entry = (name: string) => lstatSync(join(folder, name), { throwIfNoEntry: false });
  const isOurs = (name: string) =>
    entry(name)?.isFile() &&
    readFileSync(join(folder, name)).equals(readFileSync(join(HOME, name)));
  mkdirSync(folder, { recursive: true });
  const missing = SITE.filter((name) => !isOurs(name));
  const inTheWay = missing.filter(entry);
  if (inTheWay.length > 0) {
    fail(
      `Nothing was written: ${folder} already has a different ${inTheWay.join(", ")}. ` +
        "Move what is in the way, or choose another folder.",
    );
  }
  for (const name of missing) {
    copyFileSync(join(HOME, name), join(folder, name), constants.COPYFILE_EXCL);
  }
  console.log(`The site is in ${folder}. Open index.html, or copy the folder to a web server.`);
}

function main(): void {
  const { values } = parseArgs({
    options: {
      port: { type: "string", short: "p" },
      out: { type: "string", short: "o" },
      version: { type: "boolean", short: "v" },
      help: { type: "boolean", short: "h" },
    },
  });
  const { port, out } = values;
  if (values.help) console.log(HELP);
  else if (values.version) console.log(version);
  else if (out === "") fail("--out needs the name of a folder.");
  else if (out && port !== undefined) fail("Give --port or --out, not both.");
  else if (out) writeSite(resolve(out));
  else if (port === undefined) serve(USUAL_PORT, true);
  else if (/^\d+$/.test(port) && Number(port) <= 65535) serve(Number(port), false);
  else fail(`The port must be a whole number from 0 to 65535, not "${port}".`);
}

try {
  main();
} catch (error) {
  fail(`${(error as Error).message}\nFor the options, run hyperplane-playground --help.`);
}
