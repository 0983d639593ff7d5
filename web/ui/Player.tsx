import { useEffect, useId, useRef, useState } from "preact/hooks";
import type { NumberField } from "../state/fields.ts";
import { reducedMotion } from "../state/media.ts";
import { isHidden } from "../state/page.ts";
import type { Binding } from "../state/store.ts";
import { Button } from "./Button.tsx";

/** With reduced motion, playing shows a new still this often. */
const STILL_MS = 700;

interface PlayerProps {
  /** The step on show. A value past `last` stands for the end. */
  of: Binding<NumberField>;
  last: number;
  /** Steps a second. */
  rate: number;
}

/** Play, pause, step, rewind and scrub. It pauses at the end, and when it goes out of sight. */
export function Player({ of, last, rate }: PlayerProps) {
  const id = useId();
  const element = useRef<HTMLDivElement>(null);
  const [playing, setPlaying] = useState(false);
  const step = Math.min(of.value, last);
  const stride = reducedMotion.value ? Math.ceil((rate * STILL_MS) / 1000) : 1;

  useEffect(() => {
    if (!playing) return;
    if (step >= last) return setPlaying(false);
    const timer = setTimeout(() => of.set(Math.min(step + stride, last)), (1000 * stride) / rate);
    return () => clearTimeout(timer);
  }, [playing, step, last, stride, rate]);

  useEffect(() => {
    const lab = element.current?.closest(".lab");
    if (!playing || !lab) return;
    const pause = () => setPlaying(false);
    const observer = new IntersectionObserver((seen) => seen.at(-1)?.isIntersecting || pause());
    observer.observe(lab);
    document.addEventListener("visibilitychange", pause);
    return () => {
      observer.disconnect();
      document.removeEventListener("visibilitychange", pause);
    };
  }, [playing]);

  function goTo(to: number): void {
    setPlaying(false);
    of.set(to);
  }
  function playOrPause(): void {
    if (!playing && step === last) of.set(0);
    setPlaying(!playing);
  }
  if (isHidden(of.key)) return null;
  return (
    <div class="player" ref={element}>
      <Button
        class="primary"
        icon={playing ? "pause" : "play"}
        label={playing ? "Pause" : "Play"}
        onClick={playOrPause}
      />
      <Button icon="reset" label="Rewind" onClick={() => goTo(0)} />
      <Button icon="back" label="Step back" onClick={() => goTo(Math.max(step - 1, 0))} />
      <Button icon="step" label="Step forward" onClick={() => goTo(Math.min(step + 1, last))} />
      <input
        id={id}
        type="range"
        min={0}
        max={last}
        value={step}
        aria-label={of.field.label}
        style={{ "--filled": `${(100 * step) / Math.max(last, 1)}%` }}
        onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
      />
      <label for={id}>
        {of.field.label} <b>{step}</b> of {last}
      </label>
    </div>
  );
}
