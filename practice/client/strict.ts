/** Names that the language, Handlebars and test tools probe on any object. */
const PROBES =
  /^(then|toJSON|toHTML|asymmetricMatch|nodeType|tagName|hasAttribute|length|inspect|_isMock.*|[$@].*|__.*)$/;

export function unsupported(name: string): Error {
  return new Error(`${name} is not offered by the practice table: it is unknown, deprecated or from another version.`);
}

/**
 * Makes reading a missing member of a namespace throw, unless it is one of `absent`. The trap sits in the prototype
 * chain behind a copy of all that is inherited, so real members cost nothing and `"name" in namespace` still answers.
 */
export function strict<T extends object>(name: string, namespace: T, absent: readonly string[] = []): T {
  const inherited = {};
  Reflect.setPrototypeOf(inherited, Reflect.getPrototypeOf(namespace));
  const trap = new Proxy(inherited, {
    get(target, key, receiver: unknown): unknown {
      if (typeof key === "symbol" || key in target) return Reflect.get(target, key, receiver);
      if (PROBES.test(key) || absent.includes(key)) return undefined;
      throw unsupported(`${receiver instanceof Function ? receiver.name : name}.${key}`);
    },
  });
  const shortcut = Object.defineProperties({}, inheritedMembers(namespace));
  Reflect.setPrototypeOf(shortcut, trap);
  Reflect.setPrototypeOf(namespace, shortcut);
  return namespace;
}

function inheritedMembers(object: object): PropertyDescriptorMap {
  const prototype = Reflect.getPrototypeOf(object);
  if (!prototype || prototype === Object.prototype) return {};
  return { ...inheritedMembers(prototype), ...Object.getOwnPropertyDescriptors(prototype) };
}

/** Adds a global or a member of one, as in `expose("canvas", …)` or `expose("foundry.utils.saveDataToFile", …)`. */
export function expose(path: string, value: unknown): void {
  const keys = path.split(".");
  const last = keys.pop() ?? path;
  let owner: object = globalThis;
  for (const [depth, key] of keys.entries()) {
    if (!(key in owner)) Reflect.set(owner, key, strict(keys.slice(0, depth + 1).join("."), {}));
    const next: unknown = Reflect.get(owner, key);
    if (!(next instanceof Object)) throw new Error(`Cannot expose ${path}: ${key} is not an object.`);
    owner = next;
  }
  Reflect.defineProperty(owner, last, { value, writable: true, enumerable: true, configurable: true });
}

/** Makes each of these members throw when read. */
export function forbid(owner: object, ownerName: string, names: readonly string[]): void {
  for (const name of names) {
    Reflect.defineProperty(owner, name, {
      configurable: true,
      get(): never {
        throw unsupported(`${ownerName}.${name}`);
      },
    });
  }
}
