import type { ReactNode } from "react";
import type { SlotProps } from "../context/feature";
import { Row } from "../kit";
import { Link } from "../sharing/links";

export const MonthLink = (): ReactNode => <Link to="close-several">Close several months</Link>;

export const RealmLinks = (): ReactNode => (
  <Row>
    <Link to="rename">Rename</Link>
    <Link to="succession">Hand over or end</Link>
  </Row>
);

export const ClosedMonthLink = ({ month }: SlotProps["closedMonth"]): ReactNode => (
  <Link to="correct" params={{ month }}>
    Correct
  </Link>
);
