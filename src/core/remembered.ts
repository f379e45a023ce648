/** Works out something about an object once, for as long as the object lives. */
export function remembered<Owner extends object, T>(work: (owner: Owner) => T): (owner: Owner) => T {
  const known = new WeakMap<Owner, T>();
  return (owner) => {
    if (!known.has(owner)) known.set(owner, work(owner));
    return known.get(owner) as T;
  };
}
