export type Message = ChatMessage.Implementation;

export function isOfType<Type extends ChatMessage.SubType>(
  message: Message | undefined,
  type: Type,
): message is ChatMessage.OfType<Type> & Message {
  const own: string | undefined = message?.type;
  return own === type;
}

export type StepMessage = ChatMessage.OfType<"reply"> | ChatMessage.OfType<"invoke"> | ChatMessage.OfType<"decision">;

export function isStep(message: Message | undefined): message is StepMessage & Message {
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
