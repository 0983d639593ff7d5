// The live preview: a second copy of the page in a frame, which is told each new link.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { openedFile } from "../data/opened.ts";
import type { FileSource } from "../data/source.ts";
import { openLink } from "../state/location.ts";
import { pageWith } from "./saved-page.ts";

const FRAME_NAME = "hyperplane-preview";

interface Showing {
  link: string;
  file: FileSource | null;
}

/** For the copy in the frame. */
export function servePreview(): void {
  if (window.name !== FRAME_NAME || location.protocol !== "about:") return;
  addEventListener("message", ({ source, data }: MessageEvent<Showing>) => {
    if (source !== window.parent) return;
    if (data.file?.id !== openedFile.value?.id) openedFile.value = data.file;
    openLink(data.link);
  });
}

export function Preview({
  link,
  file,
  width,
  height,
}: Showing & { width: number; height: number }) {
  const box = useRef<HTMLDivElement>(null);
  const frame = useRef<HTMLIFrameElement>(null);
  const [source] = useState(() => pageWith({ title: "Preview", link }));
  const [loaded, setLoaded] = useState(false);
  const [scale, setScale] = useState(0);

  useEffect(() => {
    if (loaded) frame.current?.contentWindow?.postMessage({ link, file } satisfies Showing, "*");
  }, [loaded, link, file]);

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect: room }]) =>
      setScale(Math.min(room.width / width, room.height / height)),
    );
    observer.observe(box.current as HTMLElement);
    return () => observer.disconnect();
  }, [width, height]);

  return (
    <div class="preview" ref={box} inert>
      <iframe
        ref={frame}
        name={FRAME_NAME}
        title="Preview"
        srcdoc={source}
        style={{ width: `${width}px`, height: `${height}px`, scale: String(scale) }}
        onLoad={() => setLoaded(true)}
      />
    </div>
  );
}
