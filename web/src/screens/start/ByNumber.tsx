import { useState } from "preact/hooks";
import { explainRefusal } from "../../i18n/refusals";
import { get } from "../../net/http";
import { readRoomNumber } from "../../room/number";
import { Button } from "../../ui/Button";
import { go } from "../../ui/navigation";
import { startWords } from "./words";

export function ByNumber() {
  const text = startWords();
  const [typed, setTyped] = useState("");
  const [refusal, setRefusal] = useState<string | null>(null);

  const enter = async (page: string) => {
    const room = readRoomNumber(typed);
    if (!room) return setRefusal("bad_number");
    const answer = await get(`api/rooms/${room}`);
    if (answer.ok) go(`r/${room}${page}`);
    else setRefusal(answer.error);
  };
  const submit = (event: Event) => {
    event.preventDefault();
    void enter("");
  };

  return (
    <form class="card stack" onSubmit={submit}>
      <h2>{text.haveNumber}</h2>
      <label class="field">
        <span class="unseen">{text.number}</span>
        <input
          inputMode="numeric"
          autocomplete="off"
          placeholder="1234 5678 9012"
          value={typed}
          aria-invalid={refusal !== null}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      {refusal && (
        <p class="refusal" role="alert">
          {explainRefusal(refusal)}
        </p>
      )}
      <div class="pair">
        <Button icon="phone">{text.enter}</Button>
        <Button icon="screen" onClick={() => enter("/table")}>
          {text.common}
        </Button>
      </div>
      <p class="soft">{text.commonAbout}</p>
    </form>
  );
}
