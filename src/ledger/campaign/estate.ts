import type { Month } from "../../core/calendar";
import { type Domain, type Holding, isActive, type Project } from "./campaign";
import { rowNamed } from "../tables/references";

/** Whether a project's effects have begun, which is the month after it was finished. */
export const isStanding = (project: Project | undefined, month: Month): boolean =>
  (project?.Finished ?? Infinity) < month;

export const activeHoldings = (domain: Domain, month: Month): Holding[] =>
  domain.holdings.filter(
    (holding) =>
      isActive(holding, month) &&
      (holding["Waits for"] === undefined || isStanding(rowNamed(domain.projects, holding["Waits for"]), month)),
  );
