import type { ReactNode } from "react";
import { gullhaven } from "../../campaign/samples/gullhaven";
import { BOOK_TITLES } from "../../rules/common/books";
import { Choices, Hint, Section } from "../kit";
import { useAction } from "../kit";
import { useCreate } from "./useCreate";

const SAMPLES = [
  { book: "silver", about: "Seven streams of income, a port, dice and Confidence." },
  { book: "heard", about: "Head taxes, overhead and a hungry town." },
] as const;

export default function Welcome(): ReactNode {
  const { run } = useAction();
  const create = useCreate();
  return (
    <Section title="Sample campaign">
      <Hint>Gullhaven is a coastal barony, ready for its tenth month.</Hint>
      <Choices
        label="Sample campaign"
        choices={SAMPLES.map(({ book, about }) => ({
          title: `Gullhaven under ${BOOK_TITLES[book]}`,
          about,
          onChoose: () => run(() => create(gullhaven(book))),
        }))}
      />
    </Section>
  );
}
