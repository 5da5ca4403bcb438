// Starts the page that the address asks for.

await (/^\/screen\/?$/i.test(location.pathname) ? import("./shared-screen/main.js") : import("./player.js"));

export {};
