import { useMemo, useState } from "preact/hooks";
import { encode } from "uqr";
import { Dialog } from "../ui/Dialog.tsx";

/** Codes hold up to 2,953 characters, but past this a phone no longer resolves one on a screen. */
const MAX_LENGTH = 2000;
const QUIET_ZONE = 4;

function modulesOf(text: string): { size: number; path: string } {
  const { size, data } = encode(text, { border: QUIET_ZONE, boostEcc: true });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return { size, path: squares.join("") };
}

/** A link's QR code. A click fills the screen with it. */
export function QrCode({ link }: { link: string }) {
  const [large, setLarge] = useState(false);
  const code = useMemo(() => (link.length <= MAX_LENGTH ? modulesOf(link) : null), [link]);
  if (!code) return <p class="qr control-note">This link is too long for a QR code.</p>;
  // Black on white in either theme: some cameras read nothing else.
  const picture = (
    <svg viewBox={`0 0 ${code.size} ${code.size}`} role="img" aria-label="QR code of the link">
      <rect width="100%" height="100%" fill="#fff" />
      <path d={code.path} fill="#000" />
    </svg>
  );
  return (
    <div class="qr">
      <button type="button" onClick={() => setLarge(true)}>
        {picture}
        Enlarge
      </button>
      {large && (
        <Dialog title="Scan to open this demo" onClose={() => setLarge(false)}>
          {picture}
        </Dialog>
      )}
    </div>
  );
}
