import instantiate, { packedWasm } from "virtual:engine";

function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  // The loop is for Node 20 and older browsers; it would add a tenth to the page's start.
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(text);
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

/** Unpacks and starts the compiled engine. Its functions are those of wasm/bindings/. */
export async function instantiateEngine(): Promise<unknown> {
  const packed = fromBase64(packedWasm);
  const unpacked = new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"));
  const wasmBinary = await new Response(unpacked).arrayBuffer();
  return instantiate({ wasmBinary, locateFile: (name) => name });
}
