import { game, strict, utils, type Data } from "../../client/host.ts";
import { textOf } from "../applications/field-inputs.ts";
import { h } from "../dom.ts";
import { cleanHTML } from "../text/clean.ts";

const LIFETIME_MS = 5000;

type Level = "info" | "warn" | "error" | "success";

interface NoticeOptions {
  localize?: boolean;
  format?: Data;
  escape?: boolean;
  permanent?: boolean;
  progress?: boolean;
  console?: boolean;
}

interface Notice {
  pct: number;
  update(change: NoticeOptions & { message?: string; pct?: number }): void;
  remove(): void;
}

export const noticeList = h("div", { id: "notifications", role: "status", "aria-label": "Notifications" });

/** Everything shown since the page loaded, as the notices themselves fade. */
export const noticeHistory: { level: Level; text: string }[] = [];

function word(message: string, { localize, format, escape = true }: NoticeOptions): string {
  if (!format) return localize ? game.i18n.localize(message) : message;
  const values = Object.entries(format).map(
    ([key, value]) => [key, escape ? utils.escapeHTML(textOf(value)) : value] as const,
  );
  return game.i18n.format(message, Object.fromEntries(values));
}

function notify(level: Level, message: string | Error, options: NoticeOptions = {}): Notice {
  const text = h("p");
  const element = h("div", { class: `notification ${level === "warn" ? "warning" : level}` }, text);
  const notice: Notice = {
    pct: 0,
    remove: () => element.remove(),
    update(change): void {
      if (change.message !== undefined) text.innerHTML = cleanHTML(word(change.message, change));
      notice.pct = change.pct ?? notice.pct;
      element.style.setProperty("--pct", `${notice.pct * 100}%`);
      if (notice.pct >= 1) setTimeout(() => element.remove(), LIFETIME_MS / 10);
    },
  };
  notice.update({ ...options, message: message instanceof Error ? message.message : message });
  noticeHistory.push({ level, text: text.textContent });
  noticeList.prepend(element);
  if (options.permanent) {
    element.classList.add("permanent");
    element.addEventListener("click", () => element.remove());
  } else if (!options.progress) setTimeout(() => element.remove(), LIFETIME_MS);
  if (message instanceof Error && level === "error" && options.console !== false) console.error(message);
  return notice;
}

const at =
  (level: Level) =>
  (message: string | Error, options?: NoticeOptions): Notice =>
    notify(level, message, options);

export const notifications = strict("ui.notifications", {
  info: at("info"),
  warn: at("warn"),
  error: at("error"),
  success: at("success"),
  remove: (notice: Notice): void => notice.remove(),
});
