// Starts the page that the address asks for.

import { IS_SHARED_SCREEN } from "./shell/kind.js";

await (IS_SHARED_SCREEN ? import("./shared-screen/main.js") : import("./player.js"));
