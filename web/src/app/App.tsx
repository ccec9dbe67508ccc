import { useErrorBoundary, useState } from "preact/hooks";
import { t } from "../ui/i18n";
import { Home } from "./home/Home";
import { useLoaded } from "./hooks";
import { Credits } from "./pages/Credits";
import { ClaimSeat } from "./pages/Rescue";
import { RulesPage } from "./pages/RulesPage";
import { ReceiveSeats } from "./pages/Transfer";
import { ReplayPage } from "./replay/ReplayPage";
import { route } from "./router";
import { persist } from "./server/api";
import { loadServerInfo } from "./server/info";
import { Loading, Problem } from "./shell/Page";
import { Questions } from "./shell/questions";
import { Toasts } from "./shell/toasts";
import { TablePage } from "./table/TablePage";

export function App() {
  const [offline, setOffline] = useState(false);
  const ready = useLoaded(async () => {
    await persist(loadServerInfo, () => {
      setOffline(true);
      return true;
    });
    return true;
  }, []);

  if (!ready.value) return <Loading offline={offline || Boolean(ready.error)} />;
  return (
    <>
      <Guarded key={route.value.parts.join("/")} />
      <Questions />
      <Toasts />
    </>
  );
}

/** A fault in one page leaves a way out, instead of a frozen screen. */
function Guarded() {
  const [fault] = useErrorBoundary((error) => console.error(error));
  return fault ? <Problem message={t("page-fault")} /> : <CurrentPage />;
}

function CurrentPage() {
  const { parts, query } = route.value;
  const [page, name, detail] = parts;
  if (!page) return <Home />;
  if (page === "t" && name && detail === "replay") return <ReplayPage id={name} />;
  const link = query.get("link");
  if (page === "t" && name && link) return <ClaimSeat id={name} link={link} />;
  if (page === "t" && name) return <TablePage id={name} invite={query.get("invite")} />;
  if (page === "rules" && name) return <RulesPage game={name} />;
  if (page === "seats") return <ReceiveSeats query={query} />;
  if (page === "credits") return <Credits />;
  return <Problem message={t("no-such-page")} />;
}
