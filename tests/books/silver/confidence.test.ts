import { BY_THE_BOOK as book } from "../../../src/core/house-rules";
import { confidenceBand } from "../../../src/books/dominion/rules/confidence";

test.each([
  [500, "ideal", 1, 1, 0.1, 0],
  [449, "thriving", 1, 1, 0.1, 0],
  [350, "prosperous", 1, 1, 0.1, 0],
  [300, "healthy", 1, 1, 0.1, 0],
  [299, "steady", 1, 1, 0, 0],
  [230, "average", 1, 1, 0, 0],
  [200, "unsteady", 1, 1, 0, 0],
  [199, "defiant", 0, 0.5, 0, -5],
  [100, "rebellious", 0, 0.5, 0, -5],
  [99, "belligerent", 0, 0.5, 0, -10],
  [49, "turbulent", 0, 0, 0, -10],
])("%d is %s: head tax ×%d, other income ×%d, bonus %d, drift %d", (score, name, headTax, other, bonus, drift) => {
  expect(confidenceBand(score, book)).toMatchObject({ name, "head tax": headTax, "other income": other, bonus, drift });
});
