import { defineConfig } from "vite";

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
    lib: { entry: "module/main.ts", formats: ["es"], fileName: () => "fate-sunder.mjs" },
    rolldownOptions: {
      output: {
        chunkFileNames: "chunks/[name]-[hash].mjs",
        comments: false,
        minify: { compress: { target: "es2023", keepNames }, mangle: { keepNames }, codegen: true },
      },
    },
  },
});
