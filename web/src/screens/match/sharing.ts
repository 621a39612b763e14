/** How several people share this device: it is passed round, or lies flat on the table. */

import { preference } from "../../device/preference";
import { followed, watched } from "../../watched";

export type Sharing = "passed" | "flat";

/** Null until the device has been asked. */
export const sharing = preference<Sharing | null>("sharing", ["passed", "flat"], null);

/** Someone has asked to choose again. */
export const changingSharing = watched(false);

const TABLET = matchMedia("(any-pointer: coarse) and (min-width: 600px) and (min-height: 600px)");

/** Whether this is a touch screen with room for a board and a hand at each edge. */
export const useTablet = followed(TABLET, "change", () => TABLET.matches).use;
