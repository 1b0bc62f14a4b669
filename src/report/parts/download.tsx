import type { ComponentChildren, JSX } from "preact";

/** Users' text is escaped, so none of it can pass for a link. */
const LINK = /<a href="([^"]+)" download class="file">[^<]*/g;

export function Download({ path }: { path: string }): JSX.Element {
  return (
    <a href={path} download class="file">
      {path.split("/").at(-1)}
    </a>
  );
}

/** Adds a remark to each link whose file the page has no room for. That is known only once it is built. */
export function withRemarks(html: string, carried: ReadonlyMap<string, string>): string {
  return html.replace(LINK, (link, path) =>
    carried.has(path) ? link : `${link} (too large for this page; it is in the report's folder)`,
  );
}

export function Downloads({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <p class="downloads">
      <span>Download</span>
      {children}
    </p>
  );
}
