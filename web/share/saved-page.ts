// The playground as one HTML file with a demo inside. The page copies itself from its own elements,
// which the build marks with `data-keep`, since a page opened from disk cannot fetch itself.

const stored = (id: string): string => document.getElementById(id)?.textContent ?? "";

/** The fragment that this page opens on, if it is a saved one. */
export const savedLink: string = stored("saved-link");

/** The packed file that this page holds, if any. */
export const savedFile = (): string => stored("saved-file");

function element(tag: string, textContent: string, properties = {}): string {
  return Object.assign(document.createElement(tag), { textContent, ...properties }).outerHTML;
}

/** Neither a link nor a packed file can hold a `<`, so neither can end its element. */
export function pageWith(demo: { title: string; link: string; packedFile?: string }): string {
  const own = [...document.querySelectorAll("head > [data-keep]")].map((node) => node.outerHTML);
  return [
    '<!doctype html>\n<html lang="en">\n<head>',
    ...own,
    element("title", demo.title),
    element("script", demo.link, { type: "text/plain", id: "saved-link" }),
    element("script", demo.packedFile ?? "", { type: "text/plain", id: "saved-file" }),
    "</head>\n<body>",
    '<div id="app"><noscript>Hyperplane needs JavaScript.</noscript></div>',
    "</body>\n</html>\n",
  ].join("\n");
}
