/** Carries JSON text to the server and back, in order. */
export interface Transport {
  send(text: string): void;
  listen(onMessage: (text: string) => void, onClose: (reason: string) => void): void;
}

/** Connects to the server's `socket?user=…` route. The address may start with http: or ws:. */
export function socketTransport(url: string | URL): Transport {
  const socket = new WebSocket(String(url).replace(/^http/, "ws"));
  return {
    send: (text) => socket.send(text),
    listen(onMessage, onClose): void {
      socket.addEventListener("message", (event) => onMessage(String(event.data)));
      socket.addEventListener("close", (event) => onClose(event.reason || "The connection to the table was lost."));
    },
  };
}
