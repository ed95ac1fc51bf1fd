// Built-ins written in JavaScript: the budget counts their work, and the closures that they return can be saved.
(function () {
  function define(owner, name, value) {
    Object.defineProperty(owner, name, { value: value, writable: true, configurable: true });
  }

  function flatten(into, items, depth) {
    items.forEach(item => (Array.isArray(item) && depth > 0 ? flatten(into, item, depth - 1) : into.push(item)));
    return into;
  }

  define(Array.prototype, "flat", function (depth) {
    return flatten([], this, depth === undefined ? 1 : depth);
  });

  define(Array.prototype, "flatMap", function (change, receiver) {
    return flatten([], this.map(change, receiver), 1);
  });

  define(Function.prototype, "bind", function (receiver, ...first) {
    let target = this;
    return function (...rest) {
      return target.apply(receiver, first.concat(rest));
    };
  });

  let stringify = JSON.stringify;
  define(JSON, "stringify", function (value, replacer, space) {
    return stringify(value, function (key, item) {
      __counted(key);
      let kept = !Array.isArray(replacer) || key === "" || Array.isArray(this) || replacer.includes(key);
      return !kept ? undefined : __counted(typeof replacer === "function" ? replacer.call(this, key, item) : item);
    }, space);
  });

  // The iterators' prototypes have no global name, and must be sealed like the rest.
  return [[].keys(), ""[Symbol.iterator](), new Map().keys(), new Set().keys(), "".matchAll(/x/g)]
    .map(iterator => Object.getPrototypeOf(iterator));
})();
