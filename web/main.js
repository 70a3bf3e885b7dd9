// The page as a server gives it.
import { useBackEnd } from "./api.js";
import { followMatch } from "./follow.js";
import * as remote from "./remote.js";
import { startScreens } from "./screens.js";

useBackEnd({ ...remote, followMatch, server: remote });
startScreens();
