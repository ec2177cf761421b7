import { h } from "../dom.ts";

const DOWNLOAD_GRACE_MS = 1000;

export function saveDataToFile(data: string, type: string, filename: string): void {
  const href = URL.createObjectURL(new Blob([data], { type }));
  h("a", { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_GRACE_MS);
}

export function readTextFromFile(file: File): Promise<string> {
  return file.text();
}
