import { useEffect, useRef } from "react";

/**
 * An input is left as the mouse goes down on something else. Whatever that draws could move the thing away before the
 * mouse comes up, and the click would miss it. This holds such work until the release, which is still ahead of the click.
 */
export function useAfterPress(): (work: () => void) => void {
  const isPressed = useRef(false);
  useEffect(() => {
    const note = ({ target }: MouseEvent): void => {
      // A drop-down keeps the release to itself.
      isPressed.current = !(target instanceof HTMLSelectElement);
      setTimeout(() => (isPressed.current = false));
    };
    document.addEventListener("mousedown", note, true);
    return () => document.removeEventListener("mousedown", note, true);
  }, []);
  return (work) => {
    if (!isPressed.current) return work();
    const done = new AbortController();
    const release = (): void => {
      done.abort();
      work();
    };
    for (const end of ["mouseup", "dragend", "contextmenu"]) {
      document.addEventListener(end, release, { capture: true, signal: done.signal });
    }
  };
}
