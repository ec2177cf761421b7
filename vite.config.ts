import { defineConfig } from "vite";

const ENTRY = "module/main.ts";

/** Foundry stores the class names of sheets and rolls in worlds. Sparing them from the minifier adds no code. */
const keepNames = { class: true, function: false };

export default defineConfig({
  base: "./",
  publicDir: false,
  define: { "process.env.NODE_ENV": JSON.stringify("production") },
  build: {
    target: "es2023",
    sourcemap: true,
    reportCompressedSize: false,
    // Vite's own minifying keeps whitespace in library mode, so the bundler is asked directly.
    minify: false,
    lib: { entry: ENTRY, formats: ["es"], fileName: () => "fate-sunder.mjs" },
    rolldownOptions: {
      output: {
        chunkFileNames: "chunks/[name]-[hash].mjs",
        // What loads at start and is shared goes into one chunk, so that no on-demand window imports the file that
        // Foundry loads, perhaps under another address. What only those windows share goes into a second.
        codeSplitting: {
          groups: [
            { name: "start", minShareCount: 2, tags: ["$initial"] },
            { name: "shared", minShareCount: 2 },
          ],
        },
        comments: false,
        minify: { compress: { target: "es2023", keepNames }, mangle: { keepNames }, codegen: true },
      },
    },
  },
});
