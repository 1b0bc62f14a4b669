import { fromBase64 } from "@exodus/bytes/base64.js";

/** A file that the page carries, or null if it doesn't. */
export function carried(path: string): Promise<Blob> | null {
  const holder = document.querySelector(`script[data-file="${CSS.escape(path)}"]`);
  if (!holder) return null;
  const bytes = fromBase64(holder.textContent!);
  const inflated = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(inflated).blob();
}

const TYPES: Readonly<Record<string, string>> = {
  csv: "text/csv",
  json: "application/json",
  png: "image/png",
  svg: "image/svg+xml",
  txt: "text/plain",
};

export function save(path: string, content: BlobPart): void {
  const type = TYPES[path.split(".").at(-1)!];
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = path.split("/").at(-1)!;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** The links point into the report's folder, which may not have come along with the page. */
export function serveDownloads(): void {
  document.addEventListener("click", (event) => {
    const path = (event.target as Element).closest("a[download]")?.getAttribute("href");
    const file = path ? carried(path) : null;
    if (!file) return;
    event.preventDefault();
    void file.then((content) => save(path!, content));
  });
}
