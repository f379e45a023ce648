import { useSyncExternalStore } from "react";
import type { Watched } from "../storage/watched";

export const useWatched = <State>(watched: Watched<State>): State =>
  useSyncExternalStore(watched.subscribe, () => watched.state);
