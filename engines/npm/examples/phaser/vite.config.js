export default {
  base: "./",
  // box2d3-wasm finds its .wasm beside its own script, so it must not be bundled ahead of time.
  optimizeDeps: { exclude: ["box2d3-wasm"] },
  build: { rolldownOptions: { input: ["index.html", "catapult.html"] } },
  worker: { format: "es" },
};
