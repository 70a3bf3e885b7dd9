// The entry point of the page that the server sends.
import { useBackEnd } from "./backend/api.js";
import { followMatch } from "./backend/follow.js";
import * as remote from "./backend/remote.js";
import { startScreens } from "./screens/router.js";

useBackEnd({ ...remote, followMatch, server: remote });
startScreens();
