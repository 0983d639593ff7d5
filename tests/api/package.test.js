// The package as a user gets it: packed, and installed in an empty project.
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";

const root = fileURLToPath(new URL("../..", import.meta.url));
const project = mkdtempSync(join(tmpdir(), "hyperplane-"));
const command = join(project, "node_modules/.bin/hyperplane-playground");
const inProject = { cwd: project, encoding: "utf8" };
const run = (...args) => spawnSync(command, args, inProject);

beforeAll(() => {
  // `npm pack` in the checkout would run `prepare`, and rebuild dist/ under the other tests.
  const staged = join(project, "staged");
  const { scripts, ...manifest } = JSON.parse(readFileSync(join(root, "package.json")));
  cpSync(join(root, "dist"), join(staged, "dist"), { recursive: true });
  writeFileSync(join(staged, "package.json"), JSON.stringify(manifest));
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  const tarball = execFileSync("npm", ["pack", "--silent", staged], inProject).trim();
  execFileSync("npm", ["install", "--offline", "--no-audit", `./${tarball}`], inProject);
}, 120_000);

afterAll(() => rmSync(project, { recursive: true }));

test("the library runs, and its types need nothing else", () => {
  const source = `
    import { type Engine, load } from "hyperplane-playground";
    const hp: Engine = await load();
    const fit = hp.fit([[0], [1], [2]], [1, 3, 5], { loss: "squared" });
    // @ts-expect-error
    export const misspelt = () => hp.fit([[0]], [1], { loss: "square" });
    export const predictions: number[] = hp.predict(fit, [[10]]);`;
  writeFileSync(join(project, "use.ts"), source);
  const compilerOptions = {
    strict: true,
    module: "nodenext",
    target: "es2022",
    lib: ["es2022"],
    types: [],
  };
  writeFileSync(
    join(project, "tsconfig.json"),
    JSON.stringify({ compilerOptions, files: ["use.ts"] }),
  );
  expect(spawnSync(join(root, "node_modules/.bin/tsc"), inProject)).toMatchObject({
    stdout: "",
    status: 0,
  });
  const script = 'console.log((await import("./use.js")).predictions[0])';
  expect(
    Number(execFileSync("node", ["--input-type=module", "-e", script], inProject)),
  ).toBeCloseTo(21, 9);
});

test("the command serves the site on loopback, and names a busy port", async () => {
  const server = spawn(command, ["--port", "0"]);
  onTestFinished(() => server.kill());
  const [address, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(await once(server.stdout, "data"));
  expect(await (await fetch(address)).text()).toContain("<title>Hyperplane</title>");
  expect((await fetch(`${address}lesson.html`)).status).toBe(200);
  expect(run("--port", port)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("in use"),
  });
});

test("--out writes the site, and overwrites nothing", () => {
  expect(run("--out", "new/site").status).toBe(0);
  expect(run("--out", "new/site").status).toBe(0);
  expect(readdirSync(join(project, "new/site"))).toEqual([
    "NOTICES.txt",
    "index.html",
    "lesson.html",
  ]);
  expect(readFileSync(join(project, "new/site/NOTICES.txt"), "utf8")).toMatch(/Eigen.*sirv/s);

  mkdirSync(join(project, "course"));
  writeFileSync(join(project, "course/lesson.html"), "mine");
  expect(run("--out", "course")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("lesson.html"),
  });
  expect(readdirSync(join(project, "course"))).toEqual(["lesson.html"]);
  expect(readFileSync(join(project, "course/lesson.html"), "utf8")).toBe("mine");
});

test("--help lists the options, and a wrong one is named", () => {
  expect(run("--help").stdout).toMatch(/--port.*--out/s);
  expect(run("--prot", "1")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("--prot"),
  });
  expect(run("--port", "1e3")).toMatchObject({ status: 1, stderr: expect.stringContaining("1e3") });
});
