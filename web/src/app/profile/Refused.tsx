import { Button } from "../../ui/Button";
import { t } from "../../ui/i18n";
import { isRefusal } from "../server/api";
import { Problem } from "../shell/Page";
import { askAdmission } from "../shell/questions";
import { complain } from "../shell/toasts";

/** Why a page cannot be shown, with the way in if the server wants its password. */
export function Refused({ error }: { error: Error }) {
  if (!isRefusal(error, "password_needed")) return <Problem message={error.message} />;
  return (
    <Problem message={t("password-help")}>
      <Button icon="lock" onClick={() => askAdmission().catch(complain)}>
        {t("password.enter")}
      </Button>
    </Problem>
  );
}
