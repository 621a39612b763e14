/** The Vite plugins of the page's build. */

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";

/** The server sends a file's `.br` twin to browsers that take it. */
export const brotli = {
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
export const compileAhead = {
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

/** A line must not begin with a dash, so the space before each becomes a no-break space. */
export const boundDashes = {
  name: "bound-dashes",
  renderChunk: (code) => code.replaceAll(" —", "\u00a0—"),
};

/** Vite wraps each `import()` in a helper that gives up at a failure. This swaps in one that retries. */
export const retriedImports = {
  name: "retried-imports",
  apply: "build",
  enforce: "pre",
  config: () => ({
    build: {
      // Vite leaves out a chunk that needs no others.
      modulePreload: {
        resolveDependencies: (chunk, others, { hostType }) =>
          [...new Set(hostType === "js" ? [chunk, ...others] : others)].filter(
            // The page's own script tag has brought it.
            (file) => !file.startsWith("assets/ahead-"),
          ),
      },
    },
  }),
  load(id) {
    if (id !== "\0vite/preload-helper.js") return null;
    return 'export { importWithRetries as __vitePreload } from "/src/net/imports.ts";';
  },
};

/**
 * Puts two small scripts before the main one: src/ahead.ts, which runs as soon as it is here, and
 * start-check.js, which is named by its hash like the rest, but not transpiled.
 */
export const firstScripts = {
  name: "first-scripts",
  apply: "build",
  buildStart() {
    const source = readFileSync(new URL("../start-check.js", import.meta.url));
    this.emitFile({ type: "asset", name: "start-check.js", source });
  },
  transformIndexHtml(html, { bundle }) {
    const check = Object.keys(bundle).find((name) => name.startsWith("assets/start-check-"));
    const entry = (wanted) =>
      Object.values(bundle).find(({ name, isEntry }) => isEntry && name === wanted).fileName;
    const tags = [
      // The first request gets the connection that is open already, so that is the largest file's.
      `<link rel="modulepreload" crossorigin href="./${entry("index")}">`,
      `<script async type="module" crossorigin src="./${entry("ahead")}"></script>`,
      `<script defer src="./${check}"></script>`,
    ];
    return html.replace("<script", [...tags, "<script"].join("\n    "));
  },
};

/** Lists the files of each game's table, so that the server can name them in a room's page. */
export const gameFiles = {
  name: "game-files",
  generateBundle: {
    order: "post",
    handler(_, bundle) {
      const filesOf = ({ isEntry, fileName, imports, viteMetadata }) =>
        isEntry
          ? []
          : [fileName, ...viteMetadata.importedCss, ...imports.flatMap((i) => filesOf(bundle[i]))];
      const games = {};
      for (const chunk of Object.values(bundle)) {
        for (const id of chunk.moduleIds ?? []) {
          const game = /\/src\/games\/([^/]+)\/play\.tsx?$/.exec(id)?.[1];
          if (game) games[game] = [...new Set(filesOf(chunk))];
        }
      }
      this.emitFile({ type: "asset", fileName: ".games.json", source: JSON.stringify(games) });
    },
  },
};
