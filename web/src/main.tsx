import "./ahead";
import "./style/tokens.css";
import "./style/base.css";
import "./style/buttons.css";
import "./style/forms.css";
import "./style/page.css";
import "./style/sheet.css";
import "./style/forced-colours.css";
import { render } from "preact";
import { App } from "./App";
import { prepareHomeScreen } from "./device/homeScreen";
import { registerWorker } from "./device/push";
import { allowSound } from "./device/sound";
import { allowSpeech } from "./device/speech";
import { skipMouseEvents } from "./device/touch";
import { SITE } from "./net/http";
import { retryPicture } from "./net/retry";
import { preloadTable } from "./preloadTable";
import { readRoute } from "./routes";
import { addTypeface } from "./typeface";
import { here } from "./ui/history";

// The base is a relative path, which would point elsewhere once the address changes.
document.querySelector("base")?.setAttribute("href", SITE.href);
addEventListener("click", allowSound);
addEventListener("click", allowSpeech);
addEventListener("pointerdown", skipMouseEvents);
addEventListener("error", retryPicture, true);
addEventListener("load", () => registerWorker().catch(() => {}));
prepareHomeScreen();
preloadTable(readRoute(here()));
void addTypeface();

const page = document.getElementById("page");
if (page) render(<App />, page);
