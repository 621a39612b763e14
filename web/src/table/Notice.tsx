import "./notice.css";
import type { ComponentChildren } from "preact";
import { useAnnouncement } from "../device/speech";
import { words } from "../i18n/words";
import { RoundButton } from "../ui/Button";
import { Scroller } from "../ui/Scroller";

interface NoticeProps {
  text: string;
  /** It is not read aloud. */
  silent?: boolean;
  onClose?(): void;
  /** Buttons. */
  children?: ComponentChildren;
}

/** A remark beside the table, which never covers it. */
export function Notice({ text, silent, onClose, children }: NoticeProps) {
  useAnnouncement(silent ? "" : text);
  return (
    <div class="notice">
      <Scroller class="notice-text" label={text}>
        <p role="alert">{text}</p>
      </Scroller>
      <div class="notice-buttons">
        {children}
        {onClose && <RoundButton icon="close" label={words().close} onClick={onClose} />}
      </div>
    </div>
  );
}
