import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { Icon } from "./Icon";

interface ChoiceProps<Value> {
  label: string;
  class?: string;
  value: Value;
  choices: readonly { value: Value; label: ComponentChildren; disabled?: boolean }[];
  disabled?: boolean;
  onChange(value: Value): void;
}

/** Radio buttons as a row of tiles. */
export function Choice<Value>(props: ChoiceProps<Value>) {
  const group = useId();
  return (
    <fieldset class={`choice ${props.class ?? ""}`}>
      <legend>{props.label}</legend>
      <div class="choice-row">
        {props.choices.map(({ value, label, disabled }) => (
          <label key={String(value)}>
            <input
              type="radio"
              name={group}
              checked={value === props.value}
              disabled={props.disabled || disabled}
              onChange={() => props.onChange(value)}
            />
            <span class="choice-tile">
              {label}
              <Icon name="tick" />
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface SwitchProps {
  label: string;
  on: boolean;
  disabled?: boolean;
  onChange(on: boolean): void;
}

export function Switch({ label, on, disabled = false, onChange }: SwitchProps) {
  return (
    <button
      type="button"
      class="switch"
      role="switch"
      aria-checked={on}
      disabled={disabled}
      onClick={() => onChange(!on)}
    >
      {label}
      <span class="switch-track" />
    </button>
  );
}
