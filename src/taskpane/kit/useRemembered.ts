import { useReducer } from "react";
import { usePane } from "../context/pane";

/** State that outlasts its view, for as long as the pane is open. */
export function useRemembered<T>(key: string, initial: T): [T, (value: T) => void] {
  const { memory } = usePane();
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const remember = (value: T): void => {
    memory.set(key, value);
    redraw();
  };
  return [memory.has(key) ? (memory.get(key) as T) : initial, remember];
}
