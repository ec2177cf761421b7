import type { Checks } from "./check";
import {
  chatPopUp,
  chatScroll,
  deletedAuthor,
  earlyChat,
  emptyMessage,
  hiddenDice,
  messageRolls,
  messageStamps,
  rollModes,
  rollPrivacy,
} from "./checks/chat";
import {
  actorItems,
  duplicateId,
  effectsFirst,
  invalidWrite,
  keyedFields,
  modelSetting,
  packRecords,
  socketAnswer,
  typeChange,
  wholeArrays,
  writerJournal,
} from "./checks/data";
import { drawingLabels, enricherLinks, regionTest } from "./checks/map";
import {
  barPlace,
  directoryMarkup,
  hudMarkup,
  notificationText,
  progressEnd,
  settingsRows,
  themeClasses,
  trackerMarkup,
} from "./checks/markup";
import { cardSteps, tokenWrites } from "./checks/play";
import { dialogForm, editorChange, formGroups, sheetParts } from "./checks/sheets";
import { actorReset, derivedBars, newcomerStamp, statusIcons, tokenNumber, tokenRename } from "./checks/tokens";

/** What docs/foundry.md lists as assumed, name for name. */
export const ASSUMED: Checks = {
  "whole-arrays": wholeArrays,
  "invalid-write": invalidWrite,
  "keyed-fields": keyedFields,
  "effects-first": effectsFirst,
  "deleted-author": deletedAuthor,
  "hidden-sound": () => ({ skipped: "byEar" }),
  "derived-bars": derivedBars,
  "token-rename": tokenRename,
  "token-number": tokenNumber,
  "newcomer-stamp": newcomerStamp,
  "player-turns": () => ({ skipped: "oneSeat" }),
  "menu-render": () => ({ skipped: "byOpening" }),
  "sheet-parts": sheetParts,
  "editor-change": editorChange,
  "portrait-submit": () => ({ skipped: "byHand" }),
  "form-group": formGroups,
  "keys-reclaim": () => ({ skipped: "byHand" }),
  "progress-end": progressEnd,
  "lazy-files": () => ({ skipped: "byOpening" }),
  "pack-records": packRecords,
  "type-change": typeChange,
  "settings-rows": settingsRows,
  "floating-lines": () => ({ skipped: "byEye" }),
  "region-test": regionTest,
  "hidden-drawing": () => ({ skipped: "oneSeat" }),
};

/** The page gives a source for each of these, but a module or a later Foundry could change it. */
export const RELIED_ON: Checks = {
  "actor-items": actorItems,
  "token-writes": tokenWrites,
  "duplicate-id": duplicateId,

  "actor-reset": actorReset,
  "model-setting": modelSetting,
  "card-steps": cardSteps,
  "writer-journal": writerJournal,
  "socket-answer": socketAnswer,
  "message-stamps": messageStamps,
  "empty-message": emptyMessage,
  "message-rolls": messageRolls,
  "roll-modes": rollModes,
  "roll-privacy": rollPrivacy,
  "hidden-dice": hiddenDice,
  "chat-pop-up": chatPopUp,
  "chat-scroll": chatScroll,
  "early-chat": earlyChat,
  "status-icons": statusIcons,
  "hud-markup": hudMarkup,
  "tracker-markup": trackerMarkup,
  "drawing-labels": drawingLabels,
  "enricher-links": enricherLinks,
  "bar-place": barPlace,
  "dialog-form": dialogForm,
  "notification-text": notificationText,
  "theme-classes": themeClasses,
  "directory-markup": directoryMarkup,
};
