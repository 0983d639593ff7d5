import { Dialog } from "../ui/Dialog.tsx";

/** The build writes the notices into the page, from what it has bundled. */
export function About({ onClose }: { onClose(): void }) {
  const { version, notices } = JSON.parse(document.getElementById("about")?.textContent ?? "") as {
    version: string;
    notices: { name: string; licence: string; text: string }[];
  };
  return (
    <Dialog title="About Hyperplane" onClose={onClose}>
      <p>
        A playground for linear models, version {version}. Every fit is computed in this tab. The
        page makes no network requests, so the files that you open stay on your computer.
      </p>
      <h3>Data and libraries in this page</h3>
      <div class="notices">
        {notices.map(({ name, licence, text }) => (
          <details key={name}>
            <summary>
              {name} <span>{licence}</span>
            </summary>
            <p>{text}</p>
          </details>
        ))}
      </div>
    </Dialog>
  );
}
