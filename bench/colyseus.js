// Colyseus passing each move to a room of eight. It keeps no state and stores nothing.

// Set before Colyseus loads, so that no run can forget it.
process.env.NODE_ENV = "production";
const { Room, Server } = await import("@colyseus/core");
const { WebSocketTransport } = await import("@colyseus/ws-transport");

class Game extends Room {
  maxClients = 8;

  onCreate() {
    // With no state to send, a patch timer in every room would only slow the peer down.
    this.patchRate = null;
    this.onMessage("move", (_client, payload) => this.broadcast("move", payload));
  }
}

const transport = new WebSocketTransport();
const server = new Server({ transport, greet: false });
server.define("game", Game);
await server.listen(0, "127.0.0.1");
console.log(`http://127.0.0.1:${transport.server.address().port}/`);
