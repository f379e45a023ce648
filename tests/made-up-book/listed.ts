// The one line that a real book would add to the source. Import this before anything else.
jest.doMock("../../src/edition/books", () => ({
  BOOKS: [...jest.requireActual("../../src/edition/books").BOOKS, jest.requireActual("./apiary").APIARY],
}));
