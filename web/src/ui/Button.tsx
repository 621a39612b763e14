import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./Icon";

interface ButtonProps {
  /** Classes of buttons.css. */
  look?: string;
  icon?: IconName;
  disabled?: boolean;
  /** Without one, it submits its form. */
  onClick?(): unknown;
}

export function Button(props: ButtonProps & { children: ComponentChildren }) {
  const { look = "", icon, children, ...rest } = props;
  return (
    <button type={rest.onClick ? "button" : "submit"} class={`button ${look}`} {...rest}>
      {icon && <Icon name={icon} />}
      <span>{children}</span>
    </button>
  );
}

export function RoundButton(props: ButtonProps & { icon: IconName; label: string }) {
  const { look = "", icon, label, ...rest } = props;
  return (
    <button type="button" class={`button round ${look}`} aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
    </button>
  );
}
