import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import { createNodeResolver, importX } from "eslint-plugin-import-x";
import ts from "typescript-eslint";

/** Each may import those before it. Every other folder of module/ is a feature, which may import them all. */
const LAYERS = ["rules", "foundry", "data", "documents", "play"];

const DIRECTION = [
  ...LAYERS.map((layer, index) => ({
    target: `module/${layer}`,
    from: ".",
    except: ["node_modules", "lang", ...LAYERS.slice(0, index + 1).map((below) => `module/${below}`)],
    message: `Imports point one way: features → ${LAYERS.toReversed().join(" → ")}.`,
  })),
  { target: "module", from: ["practice", "tests", "tools", "bench"], message: "The system stands by itself." },
  {
    target: "module/cards/*/{state,steps}.ts",
    from: ["module/!(rules|cards)/**", "module/cards/**/!(state|steps).ts"],
    message: "A card's state imports nothing but rules.",
  },
];

const PLAIN_FIELD = {
  selector: "PropertyDefinition[static=false][declare=false][key.type!='PrivateIdentifier']",
  message: "A plain class field erases the value that Foundry has just prepared. Use `declare`.",
};

const NO_RETURN_TYPE = {
  selector: `:matches(${[
    "FunctionDeclaration",
    "MethodDefinition[kind=/method|get/] > :function",
    "VariableDeclarator > :function[expression=false]",
  ].join()}):not([returnType])`,
  message: "Missing return type on function.",
};

export default defineConfig(
  globalIgnores(["dist", "release", "test-results", ".cache"]),
  js.configs.recommended,
  ts.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
    },
  },
  {
    files: ["tests/**"],
    rules: { "@typescript-eslint/no-explicit-any": "off" },
  },
  {
    files: ["{module,practice,tools}/**/*.ts"],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      "@typescript-eslint/ban-ts-comment": ["error", { "ts-expect-error": true }],
      "@typescript-eslint/consistent-type-assertions": ["error", { assertionStyle: "never" }],
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-non-null-assertion": "error",
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
      "@typescript-eslint/switch-exhaustiveness-check": ["error", { considerDefaultExhaustiveForUnions: true }],
      // Foundry's types are configured by merging namespaces and empty interfaces.
      "@typescript-eslint/no-empty-object-type": "off",
      "@typescript-eslint/no-namespace": "off",
      // Foundry's API is asynchronous by contract, and calls static action handlers with the sheet as `this`.
      "@typescript-eslint/require-await": "off",
      "@typescript-eslint/unbound-method": ["error", { ignoreStatic: true }],
    },
  },
  {
    files: ["module/**"],
    plugins: { "import-x": importX },
    settings: {
      "import-x/extensions": [".ts"],
      "import-x/resolver-next": [createNodeResolver({ extensions: [".ts", ".js", ".json"] })],
    },
    rules: {
      "import-x/no-cycle": ["error", { ignoreExternal: true }],
      "import-x/no-restricted-paths": ["error", { basePath: import.meta.dirname, zones: DIRECTION }],
    },
  },
  {
    files: ["module/rules/**", "module/cards/*/{state,steps}.ts"],
    languageOptions: { parserOptions: { lib: ["esnext"] }, globals: { structuredClone: "readonly" } },
    rules: {
      // Only the language's own globals are known here, which shuts out all of Foundry's and the browser's.
      "no-undef": "error",
      "no-restricted-globals": ["error", "globalThis", "Date"],
      "no-restricted-imports": ["error", { patterns: [{ regex: "^(?!\\.|valibot$)" }] }],
      "no-restricted-properties": ["error", { object: "Math", property: "random", message: "Rules roll no dice." }],
    },
  },
  {
    files: ["module/documents/**"],
    rules: { "no-restricted-syntax": ["error", PLAIN_FIELD] },
  },
  {
    // A model's type is inferred from the one-expression arrows that build its schema, so only those go unannotated.
    files: ["module/data/**", "module/cards/*/model.ts"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": "off",
      "no-restricted-syntax": ["error", PLAIN_FIELD, NO_RETURN_TYPE],
    },
  },
);
