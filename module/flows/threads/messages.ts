import type { MessageModels } from "../../data/register";

export type Message = ChatMessage.Implementation;

/** Foundry's own `ChatMessage.OfType` is too deep for the compiler to narrow to. */
export type MessageOf<Type extends keyof MessageModels> = Message & { system: InstanceType<MessageModels[Type]> };

export function isOfType<Type extends keyof MessageModels>(
  message: Message | undefined,
  type: Type,
): message is MessageOf<Type> {
  const own: string | undefined = message?.type;
  return own === type;
}

export function isStep(message: Message | undefined): message is MessageOf<"reply" | "invoke" | "decision"> {
  return isOfType(message, "reply") || isOfType(message, "invoke") || isOfType(message, "decision");
}

/** The id of the card that a message belongs to, which is its own unless it answers another. */
export function threadOf(message: Message): string {
  return isStep(message) || isOfType(message, "outcome") ? message.system.thread : (message.id ?? "");
}

/** By the server's clock, which no client can set. */
export function postedAt(message: Message): number {
  return message._stats.createdTime ?? 0;
}
