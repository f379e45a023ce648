import { Refusal, unmodelled } from "./refusals";

const [INSTANTIATE, QUERY, METHOD, SET, TRACE] = [1, 2, 3, 4, 5];
const [ROOT, CALL, PROPERTY, INDEXER] = [1, 3, 4, 5];

function descriptorOf(target: object, name: string): PropertyDescriptor | undefined {
  if (target === null || target === Object.prototype) return undefined;
  return Object.getOwnPropertyDescriptor(target, name) ?? descriptorOf(Object.getPrototypeOf(target), name);
}

function member(target: object | null, name: string) {
  if (target === null) throw new Refusal("InvalidObjectPath", `${name} was asked of a null object.`);
  const descriptor = descriptorOf(target, name);
  if (!descriptor || (descriptor.set && !descriptor.get)) throw unmodelled(name);
  return target[name];
}

function loaded(target: any, query: { Select?: string[] }) {
  if (target === null) return null;
  if (!query.Select || Object.keys(query).length > 1) throw unmodelled(`the query ${JSON.stringify(query)}`);
  const names = query.Select.map((name) => name[0].toUpperCase() + name.slice(1));
  const pick = (object) => Object.fromEntries(names.map((name) => [name, member(object, name)]));
  return target.items ? { _Items: target.items().map((item) => ({ Id: item.Id, ...pick(item) })) } : pick(target);
}

/**
 * Carries out the body of one office.js request on an object model, action by action, and gives the response's body.
 * `beforeEdit` is called before each action that changes something, and may refuse it.
 */
export function answer(root: object, { Actions, ObjectPaths }, beforeEdit: (name: string) => void) {
  const objects = new Map<number, any>();
  const argumentsOf = ({ ArgumentInfo }) =>
    (ArgumentInfo?.Arguments ?? []).map((value, at) =>
      ArgumentInfo.ReferencedObjectPathIds?.[at] ? objectAt(value) : value,
    );
  const invoke = (target, name, step) => member(target, name).apply(target, argumentsOf(step));

  function follow(path) {
    if (path.ObjectPathType === ROOT) return root;
    const parent = objectAt(path.ParentObjectPathId);
    if (path.ObjectPathType === PROPERTY) return member(parent, path.Name);
    if (path.ObjectPathType === INDEXER) return invoke(parent, "GetItem", path);
    if (path.ObjectPathType !== CALL) throw unmodelled(`the object path ${JSON.stringify(path)}`);
    if (path.Name === "Add") beforeEdit(path.Name);
    return invoke(parent, path.Name, path);
  }

  function objectAt(id: number) {
    if (!objects.has(id)) objects.set(id, follow(ObjectPaths[id]));
    return objects.get(id);
  }

  const body = { Results: [], Error: undefined };
  function perform(action) {
    const { Id, ActionType: type, Name: name } = action;
    if (type === TRACE) return body.Results.push({ ActionId: Id });
    const target = objectAt(action.ObjectPathId);
    if (type === INSTANTIATE) return body.Results.push({ ActionId: Id, Value: target && {} });
    if (type === QUERY) return body.Results.push({ ActionId: Id, Value: loaded(target, action.QueryInfo) });
    if (name === "_KeepReference" && target === null) return;
    if (!name.startsWith("_")) beforeEdit(name);
    if (type === METHOD) return invoke(target, name, action);
    if (type !== SET || !descriptorOf(target, name)?.set) throw unmodelled(`setting ${name}`);
    target[name] = argumentsOf(action)[0];
  }

  for (const [at, action] of Actions.entries()) {
    try {
      perform(action);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const location = action.Name || ObjectPaths[action.ObjectPathId].Name;
      body.Error = { Code: error.code, Message: error.message, Location: location, ActionIndex: at };
      break;
    }
  }
  return body;
}
