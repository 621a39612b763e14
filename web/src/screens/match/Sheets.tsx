import type { Game } from "../../games/contract";
import { words } from "../../i18n/words";
import { RulesSheet } from "../../ui/RulesSheet";
import { Sheet } from "../../ui/Sheet";
import { useLoaded } from "../../ui/useLoaded";
import { LazySheet, NotLoaded } from "../seats/LazySheet";
import { ClaimSeat, Devices } from "../seats/sheets";
import type { Opened, Screen } from "./screen";

const loadSeldom = () => import("./seldom/Seldom");

/** The one sheet that is open over the match, unless that is its result. */
export function Sheets({ screen, game }: { screen: Screen; game: Game }) {
  const { visit, room, sheet } = screen;
  const opened = sheet.use();
  const close = () => sheet.set(null);

  switch (opened?.name) {
    case undefined:
    case "result":
      return null;
    case "rules":
      return <RulesSheet game={game} onClose={close} />;
    case "menu":
      return (
        <LazySheet title={words().menu} long load={loadSeldom} onClose={close}>
          {({ Menu }) => <Menu screen={screen} id={opened.person} onClose={close} />}
        </LazySheet>
      );
    case "devices":
      return <Devices visit={visit} person={{ id: opened.person }} onClose={close} />;
    case "claim":
      return <ClaimSeat visit={visit} room={room} onClose={close} />;
    default:
      return opened && <SeldomSheet screen={screen} opened={opened} onClose={close} />;
  }
}

function SeldomSheet(props: { screen: Screen; opened: Opened; onClose(): void }) {
  const part = useLoaded(loadSeldom);
  if (part && part !== "failed") return <part.Seldom {...props} />;
  return (
    <Sheet title={words().polyanka} onClose={props.onClose}>
      <NotLoaded failed={part === "failed"} />
    </Sheet>
  );
}
