import { ask, type Question } from "../dialogs/ask";

const open = new Set<string>();

/** Like `ask`, but a second click while the question is on screen gives null and no second dialog. */
export async function askOnce(question: Question): Promise<FormData | null> {
  if (open.has(question.title)) return null;
  open.add(question.title);
  try {
    return await ask(question);
  } finally {
    open.delete(question.title);
  }
}
