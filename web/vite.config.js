import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { defineConfig } from "vite";

/** The server sends a file's `.br` twin to browsers that take it. */
const brotli = {
  name: "brotli",
  writeBundle({ dir }) {
    for (const name of readdirSync(join(dir, "assets"))) {
      const path = join(dir, "assets", name);
      if (/\.(js|css|svg)$/.test(name)) {
        writeFileSync(`${path}.br`, brotliCompressSync(readFileSync(path)));
      }
    }
  },
};

/** Chrome then compiles a script whole as it arrives, and not each function at its first tap. */
const compileAhead = {
  name: "compile-ahead",
  generateBundle: {
    order: "post",
    handler(_, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type === "chunk") file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
      }
    },
  },
};

export default defineConfig({
  base: "./",
  plugins: [compileAhead, brotli],
  build: {
    outDir: "../app/static",
    emptyOutDir: true,
    // Children inherit old phones.
    target: ["chrome80", "safari14"],
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
  },
});
