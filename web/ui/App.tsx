import { TableHost } from "../data/ui/TableHost.tsx";
import { cancelAll, slowJob } from "../engine/worker/queue.ts";
import { busy } from "../plot/schedule.ts";
import { currentLab, restarts } from "../state/location.ts";
import { notice, page } from "../state/page.ts";
import { Button } from "./Button.tsx";
import { Header } from "./Header.tsx";

function Notice() {
  if (!notice.value) return null;
  const dismiss = () => {
    notice.value = null;
  };
  return (
    <div class="notice">
      <p role="alert">{notice.value}</p>
      <Button class="quiet" icon="close" label="Dismiss" onClick={dismiss} />
    </div>
  );
}

function Progress() {
  if (!slowJob.value) return null;
  const { doing = "Fitting", fraction } = slowJob.value;
  return (
    <div class="progress">
      <span role="status">{doing}…</span>
      <progress aria-label={doing} value={fraction} />
      <Button onClick={cancelAll}>Cancel</Button>
    </div>
  );
}

export function App() {
  const { View, id } = currentLab.value;
  return (
    <>
      {!page.values.embed && <Header />}
      <main aria-busy={busy}>
        <Notice />
        <View key={`${id} ${restarts.value}`} />
        <Progress />
        <TableHost />
      </main>
    </>
  );
}
