import type { Generation } from "./protocol.ts";

const BUILDS = { 13: 351, 14: 360 } as const;

export function versionOf(generation: Generation): string {
  return `${generation}.${BUILDS[generation]}`;
}

/** The profile that this client imitates. */
export const release: { generation: Generation } = { generation: 13 };
