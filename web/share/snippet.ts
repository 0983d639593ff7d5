const ENTITIES: Record<string, string> = { "&": "&amp;", '"': "&quot;", "<": "&lt;", ">": "&gt;" };

const attribute = (text: string): string => text.replace(/[&"<>]/g, (mark) => ENTITIES[mark]);

/** A plain iframe: course platforms strip scripts, `srcdoc` and `aspect-ratio`. */
export const snippetOf = (src: string, title: string, height: number): string =>
  `<iframe src="${attribute(src)}" title="${attribute(title)}" width="100%" height="${height}" loading="lazy" style="border: 0"></iframe>`;
