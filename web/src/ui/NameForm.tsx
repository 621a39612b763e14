import { useId, useState } from "preact/hooks";
import { recall, remember } from "../device/storage";
import { explainRefusal } from "../i18n/refusals";
import { words } from "../i18n/words";
import { Button } from "./Button";

interface NameFormProps {
  label: string;
  action: string;
  /** Without it, the name is the device's owner's, and is remembered for the next room. */
  initial?: string;
  /** Answers with a refusal's code, or null. */
  onName(name: string): Promise<string | null>;
}

/** Asks for a name. One who cannot write yet leaves it empty and gets the one suggested. */
export function NameForm({ label, action, initial, onName }: NameFormProps) {
  const id = useId();
  const [name, setName] = useState(initial ?? String(recall("name") ?? ""));
  const [luck] = useState(Math.random);
  const [busy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<string | null>(null);
  const { nicknames } = words();
  const suggested = initial || (nicknames[Math.floor(luck * nicknames.length)] ?? "");

  const submit = async (event: Event) => {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    const refused = await onName(name || suggested);
    if (!refused && initial === undefined) remember("name", name);
    setRefusal(refused === "bad_request" || refused === "too_large" ? "bad_name" : refused);
    setBusy(false);
  };

  return (
    <form class="stack" onSubmit={submit}>
      <label class="field">
        {label}
        <input
          data-focus={initial ? undefined : true}
          dir="auto"
          autocomplete="nickname"
          enterkeyhint="go"
          value={name}
          placeholder={suggested}
          aria-invalid={refusal === "bad_name"}
          aria-describedby={refusal ? id : undefined}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      {!initial && <p class={name ? "soft nameless idle" : "soft nameless"}>{words().nameless}</p>}
      {refusal && (
        <p id={id} class="refusal" role="alert">
          {explainRefusal(refusal)}
        </p>
      )}
      <Button look={initial ? "" : "primary big"} icon={initial ? "tick" : "play"}>
        {action}
      </Button>
    </form>
  );
}
