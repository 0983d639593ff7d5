// Where the playground lives, as far as other people are concerned.

export const ownAddress = (): string => location.href.split("#")[0];

const LOCAL_HOST = /^(.*\.)?localhost$|^127(\.\d+){3}$|^\[::1?\]$|^0\.0\.0\.0$/;

/** Whether an address can mean anything on another computer. */
export function isHosted(address: string): boolean {
  const { protocol, hostname } = new URL(address);
  return /^https?:$/.test(protocol) && !LOCAL_HOST.test(hostname);
}

/** A typed web address without its fragment, or undefined if it is not one. */
export function readAddress(typed: string): string | undefined {
  const text = typed.trim().split("#")[0];
  const bare = /^[\w-]+(\.[\w-]+)+(:\d+)?(\/|$)/.test(text);
  if (!bare && !/^https?:\/\//i.test(text)) return undefined;
  try {
    return new URL(bare ? `https://${text}` : text).href;
  } catch {
    return undefined;
  }
}
