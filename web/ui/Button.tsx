import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./Icon.tsx";

interface ButtonProps {
  icon?: IconName;
  /** The name and tooltip of a button that shows only an icon. */
  label?: string;
  /** `primary`, `quiet`, or a class of the caller's own. */
  class?: string;
  pressed?: boolean;
  disabled?: boolean;
  onClick(): void;
  children?: ComponentChildren;
}

export function Button({ icon, label, pressed, children, class: kind = "", ...rest }: ButtonProps) {
  return (
    <button
      type="button"
      class={`button ${children ? "" : "icon-only"} ${kind}`}
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
