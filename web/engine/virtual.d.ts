interface Uint8ArrayConstructor {
  /** Newer than the oldest hosts that the engine runs in. */
  fromBase64?(text: string): Uint8Array<ArrayBuffer>;
}

/** Made from the compiled engine by web/tools/bundle.mjs. */
declare module "virtual:engine" {
  export const packedWasm: string;
  export const fusedWasm: Uint8Array<ArrayBuffer>;
  export default function instantiate(options: {
    wasmBinary: ArrayBuffer;
    locateFile: (name: string) => string;
  }): Promise<unknown>;
}
