import { useEffect, useState } from "preact/hooks";
import { carryToHomeScreen } from "../../device/homeScreen";
import { askPermission, pushSupport } from "../../device/push";
import { translated } from "../../i18n/language";
import { explainRefusal } from "../../i18n/refusals";
import {
  isNotified,
  pushKey,
  type Send,
  startNotifying,
  stopNotifying,
} from "../../room/notifications";
import { Switch } from "../../ui/Choice";

const notifyWords = translated(
  { notify: "Notify me on my turn" },
  { notify: "Уведомлять, когда мой ход" },
);

/** The switch for a room's notifications. It is absent where they cannot work. */
export function NotifyMe({ room, send }: { room: string; send: Send }) {
  const support = pushSupport();
  // The switch keeps its place while the key is asked for, or the buttons under it would jump.
  const [key, setKey] = useState<string | null | undefined>(support === "none" ? null : undefined);
  const [on, setOn] = useState(() => isNotified(room));
  const [busy, setBusy] = useState(false);
  const [fault, setFault] = useState<string | null>(null);
  useEffect(() => {
    if (support !== "none") void pushKey().then(setKey);
  }, [support]);
  if (key === null) return null;

  const start = async (key: string) => {
    if (support === "home-screen") return carrySeat(send);
    return (await askPermission()) ? startNotifying(room, send, key) : "push_denied";
  };
  const change = async (wanted: boolean) => {
    if (busy || !key) return;
    setOn(wanted);
    setBusy(true);
    setFault(await (wanted ? start(key) : stopNotifying(room, send)));
    setOn(isNotified(room));
    setBusy(false);
  };
  return (
    <div>
      <Switch label={notifyWords().notify} on={on} disabled={!key} onChange={change} />
      {fault && (
        <p class="refusal" role="alert">
          {explainRefusal(fault)}
        </p>
      )}
    </div>
  );
}

async function carrySeat(send: Send): Promise<string | null> {
  const reply = await send({ type: "offer_seat", keep: true });
  if (reply.type === "error") return reply.error;
  carryToHomeScreen(String(reply.code));
  return null;
}
