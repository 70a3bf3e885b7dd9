// The page as one file.
import { useBackEnd } from "../api.js";
import { startScreens } from "../../screens/router.js";
import { keepSeatsApart } from "../storage.js";
import { localBackEnd } from "./back-end.js";
import { textPart } from "./embedded.js";
import { Store } from "./store.js";

// Each variant has its own matches and record.
const name = `underboss.page.${textPart("storage-id")}`;
keepSeatsApart(name);
useBackEnd(localBackEnd(new Store(name)));
startScreens();
