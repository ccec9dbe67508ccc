import { useErrorBoundary, useState } from "preact/hooks";
import { t } from "../ui/i18n";
import { Home } from "./home/Home";
import { useLoaded } from "./hooks";
import { Credits } from "./pages/Credits";
import { Enter } from "./pages/Enter";
import { ClaimSeat } from "./pages/Rescue";
import { RulesPage } from "./pages/RulesPage";
import { adoptStored } from "./person/adoption";
import { route } from "./router";
import { persist } from "./server/api";
import { loadServerInfo } from "./server/info";
import { lazy } from "./shell/lazy";
import { Loading, Problem } from "./shell/Page";
import { Questions } from "./shell/questions";
import { complain, Toasts } from "./shell/toasts";
import { TablePage } from "./table/TablePage";
import { loadPages as tournaments } from "./tournaments/load";

const Account = lazy(async () => (await import("./account/Account")).Account);
const BecomeMember = lazy(async () => (await import("./account/BecomeMember")).BecomeMember);
const SignIn = lazy(async () => (await import("./account/SignIn")).SignIn);
const Ladder = lazy(async () => (await import("./profile/Ladder")).Ladder);
const Profile = lazy(async () => (await import("./profile/Profile")).Profile);
const ReplayPage = lazy(async () => (await import("./replay/ReplayPage")).ReplayPage);
const NewTournament = lazy(async () => (await tournaments()).NewTournament);
const Projector = lazy(async () => (await tournaments()).Projector);
const TournamentPage = lazy(async () => (await tournaments()).TournamentPage);

export function App() {
  const [offline, setOffline] = useState(false);
  const ready = useLoaded(async () => {
    await persist(loadServerInfo, () => {
      setOffline(true);
      return true;
    });
    await adoptStored().catch(complain);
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
  if (page === "account") return <Account />;
  if (page === "member") return <BecomeMember />;
  if (page === "sign-in") return <SignIn key={query.get("code")} code={query.get("code")} />;
  if (page === "people" && name) return <Profile id={name} />;
  if (page === "ladder") return <Ladder game={name} />;
  if (page === "enter") return <Enter password={query.get("password") ?? ""} />;
  if (page === "tournaments" && !name) return <NewTournament />;
  if (page === "tournaments" && name && detail === "projector") return <Projector id={name} />;
  if (page === "tournaments" && name)
    return <TournamentPage id={name} invite={query.get("invite")} />;
  if (page === "credits") return <Credits />;
  return <Problem message={t("no-such-page")} />;
}
