import { type ComponentChildren, createContext, type FunctionComponent, type JSX } from "preact";
import { useContext } from "preact/hooks";

/** What a link says depends on whether the page has room for its file, which the renderer knows. */
export const LinkContext = createContext<FunctionComponent<{ path: string }>>(null!);

export function Download({ path }: { path: string }): JSX.Element {
  const Link = useContext(LinkContext);
  return <Link path={path} />;
}

export function Downloads({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <p class="downloads">
      <span>Download</span>
      {children}
    </p>
  );
}
