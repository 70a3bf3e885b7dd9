// The entry point of the one-file page.
import { useBackEnd } from "../api.js";
import { startScreens } from "../../screens/router.js";
import { useStoragePrefix } from "../storage.js";
import { localBackEnd } from "./back-end.js";
import { textPart } from "./embedded.js";
import { Store } from "./store.js";

// Each variant has its own matches and record.
const name = `underboss.page.${textPart("storage-id")}`;
useStoragePrefix(name);
useBackEnd(localBackEnd(new Store(name)));
startScreens();
