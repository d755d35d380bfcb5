import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

// src/once.ts
function once(compute) {
  let result;
  return () => (result ??= { value: compute() }).value;
}
function onceFor(cache, key, compute) {
  if (!cache.has(key)) cache.set(key, compute());
  return cache.get(key);
}

export {
  once,
  onceFor
};
