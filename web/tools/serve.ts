#!/usr/bin/env node
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

const site = fileURLToPath(new URL(".", import.meta.url));
const server = createServer(sirv(site, { dev: true }));
server.listen(0, "127.0.0.1", () => {
  const { port } = server.address() as AddressInfo;
  console.log(`Hyperplane is at http://127.0.0.1:${port}/`);
});
