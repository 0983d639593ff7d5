// The page's first script. It starts the worker while the browser is still reading the rest.

declare global {
  /** Gives a worker that nobody has used. */
  var takeWorker: () => Worker;
}

const source = document.getElementById("worker")?.textContent ?? "";
const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
let early: Worker | undefined;

globalThis.takeWorker = () => {
  const worker = early ?? new Worker(address);
  early = undefined;
  return worker;
};

early = new Worker(address);
// The next one will fail in the same way, with someone listening.
early.onerror = (event) => {
  event.preventDefault();
  early = undefined;
};

export {};
