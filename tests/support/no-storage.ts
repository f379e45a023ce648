// Import this first: Node has no IndexedDB.
jest.mock("idb-keyval");
