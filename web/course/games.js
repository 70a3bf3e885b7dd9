// The entry point of a version's games. The server writes that page, but a browser cannot send the
// token when it follows a link. So this script fetches the page, and puts it in place of its own.
import { elementById, html, redraw } from "../ui/dom.js";
import { explain } from "../ui/notices.js";
import { getGamesPage } from "./requests.js";

// The games' page uses the part after the # for its own addresses, which start with a slash.
if (!location.hash.startsWith("#/")) history.replaceState(null, "", location.search);

try {
  const page = await getGamesPage(Number(new URLSearchParams(location.search).get("version")));
  document.open();
  document.write(page);
  document.close();
} catch (error) {
  const back = html("a", { href: "./" }, "Back to the course");
  redraw(elementById("screen"), html("p", { role: "alert" }, explain(error), " ", back));
}
