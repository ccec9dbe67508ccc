import { t } from "../../ui/i18n";
import { useLoaded } from "../hooks";
import { paths, redirect } from "../router";
import { isRefusal, request } from "../server/api";
import { loadMe } from "../server/info";
import { Loading, Problem } from "../shell/Page";
import { toast } from "../shell/toasts";

/** The link that a public server prints for its owner. It leaves no password in the address bar. */
export function Enter({ password }: { password: string }) {
  const { error } = useLoaded(async () => {
    await request("POST", "api/admission", { password });
    await loadMe();
    toast(t("entered"));
    redirect(paths.home);
  }, [password]);
  if (!error) return <Loading />;
  if (!isRefusal(error, "bad_password", "password_needed"))
    return <Problem message={error.message} />;
  return <Problem message={t("entered.refused")}>{false}</Problem>;
}
