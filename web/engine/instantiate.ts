import instantiate, { packedWasm } from "virtual:engine";

/** Unpacks and starts the compiled engine. Its functions are those of wasm/bindings/. */
export async function instantiateEngine(): Promise<unknown> {
  const text = atob(packedWasm);
  const packed = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) packed[i] = text.charCodeAt(i);
  const unpacked = new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"));
  const wasmBinary = await new Response(unpacked).arrayBuffer();
  return instantiate({ wasmBinary, locateFile: (name) => name });
}
