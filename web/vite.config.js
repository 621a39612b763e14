import { defineConfig } from "vite";
import {
  boundDashes,
  brotli,
  compileAhead,
  firstScripts,
  gameFiles,
  retriedImports,
} from "./tools/plugins.js";
import { typeface } from "./tools/typeface.js";

export default defineConfig({
  base: "./",
  plugins: [typeface, firstScripts, retriedImports, boundDashes, compileAhead, gameFiles, brotli],
  build: {
    outDir: "../app/static",
    emptyOutDir: true,
    // Televisions keep the browser they were sold with, and children inherit old phones.
    target: ["chrome69", "safari14"],
    // Slower than the default, and 3% smaller.
    minify: "terser",
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rollupOptions: {
      input: {
        index: "index.html",
        ahead: "src/ahead.ts",
        "service-worker": "worker/service-worker.ts",
      },
      output: {
        // A service worker sees only the addresses below its own, and must keep its name.
        entryFileNames: ({ name }) =>
          name === "service-worker" ? "[name].js" : "assets/[name]-[hash].js",
        // A smaller file would weigh less than its request and its headers.
        experimentalMinChunkSize: 1000,
      },
    },
  },
});
