/** Works out something about an object once, for as long as the object lives. Any more arguments must follow from it. */
export function remembered<Owner extends object, T, More extends unknown[] = []>(
  work: (owner: Owner, ...more: More) => T,
): (owner: Owner, ...more: More) => T {
  const known = new WeakMap<Owner, T>();
  return (owner, ...more) => {
    let value = known.get(owner);
    if (value === undefined && !known.has(owner)) known.set(owner, (value = work(owner, ...more)));
    return value as T;
  };
}
