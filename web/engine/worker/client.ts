// The page's side: typed access to the jobs of one folder.
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { equal } from "../../state/equal.ts";
import type { Job } from "./protocol.ts";
import { submit, type Task, withdraw } from "./queue.ts";

type Input<J> = J extends (hp: never, input: infer I, ...rest: never[]) => unknown ? I : never;
type Output<J> = J extends (...args: never[]) => infer R ? Awaited<R> : never;

export interface Problem {
  message: string;
  /** Present when the same input may work on another try. */
  retry?: () => void;
}

export interface JobResult<I, R> {
  /** The newest answer, which stays while the next is computed. */
  value?: R;
  /** The input that `value` answers. */
  input?: I;
  /** Whether `value` or `problem` belongs to the current input. */
  current: boolean;
  problem?: Problem;
}

/** Keeps a value's identity for as long as its content stays the same. */
export function useStable<T>(value: T): T {
  const kept = useRef(value);
  if (!equal(kept.current, value)) kept.current = value;
  return kept.current;
}

/** `connect<typeof import("./jobs.ts")>("labs/paths")` */
export function connect<Jobs extends { [N in keyof Jobs]: Job }>(folder: string) {
  type Name = keyof Jobs & string;

  /** Runs a job whenever its input changes; the newest input wins. A null input waits.
   * A `quiet` job is for something out of view, and does not make the page busy. */
  function useJob<N extends Name>(
    name: N,
    given: Input<Jobs[N]> | null,
    quiet = false,
  ): JobResult<Input<Jobs[N]>, Output<Jobs[N]>> {
    type Answer = Omit<JobResult<Input<Jobs[N]>, Output<Jobs[N]>>, "current">;
    const input = useStable(given);
    const [answer, setAnswer] = useState<Answer>({});
    const [attempt, setAttempt] = useState(0);

    // Submitted at once, so that the worker computes while the rest of the page renders.
    const cancel = useMemo(() => {
      if (input === null) return undefined;
      let wanted = true;
      function retry(): void {
        setAnswer({});
        setAttempt(attempt + 1);
      }
      const task: Task = {
        request: { folder, name, input },
        quiet,
        settle(outcome) {
          // An overtaken value is still the newest there is, and keeps a slow drag moving.
          if ("value" in outcome) setAnswer({ input, value: outcome.value as Output<Jobs[N]> });
          else if (wanted) {
            setAnswer({
              input,
              problem: { message: outcome.problem, retry: outcome.retry ? retry : undefined },
            });
          }
        },
      };
      submit(task);
      return () => {
        wanted = false;
        withdraw(task);
      };
    }, [name, input, attempt]);
    useLayoutEffect(() => cancel, [cancel]);

    const current = answer.input === input;
    return { ...answer, current, problem: current ? answer.problem : undefined };
  }

  /** Runs a job once, for an action such as opening a file or exporting. */
  function runJob<N extends Name>(name: N, input: Input<Jobs[N]>): Promise<Output<Jobs[N]>> {
    return new Promise((resolve, reject) => {
      submit({
        request: { folder, name, input },
        settle: (outcome) =>
          "value" in outcome
            ? resolve(outcome.value as Output<Jobs[N]>)
            : reject(new Error(outcome.problem)),
      });
    });
  }

  return { useJob, runJob };
}
