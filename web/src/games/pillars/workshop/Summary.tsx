import { classes, Icon, type IconName } from "../../../ui";
import { Cathedral } from "../art/Buildings";
import { Changes, Coin, Points } from "../art/Pieces";
import { entry, useTable, type View } from "../view";
import { t } from "../words";

interface Props {
  /** The view once the plan's craftsmen have worked. */
  after: View;
  untouched: boolean;
  /** The points that the plan leaves unbuilt, and those that a goldsmith could add for gold. */
  unbuilt: number;
  forGold: number;
  /** The gold that it wastes above the cap. */
  lost: number;
}

/** What the plan comes to: expected points and gold, with the present ones in brackets. */
export function Summary(props: Props) {
  const { after } = props;
  const { view } = useTable();
  const [now, then] = [entry(view.seats, view.seat ?? 0), entry(after.seats, view.seat ?? 0)];
  const { text, icon, tone } = verdict(props, view.figures.most_gold);
  return (
    <aside class="pil-summary pil-paper parchment" aria-label={t("your-plan")}>
      <span class="pil-picture pil-view">
        <svg class="pil-drawing" viewBox="-150 -190 300 260" aria-hidden="true">
          <circle cx="95" cy="-140" r="24" fill="var(--sheen)" stroke="none" />
          <path d="M-400-30q300-40 800 0V200H-400z" fill="var(--pil-grass)" stroke="none" />
          <Cathedral round={view.round} />
        </svg>
      </span>
      <h3>{t("your-plan")}</h3>
      <ul class="pil-ledger">
        {Object.entries(after.workshop?.benches ?? {}).map(([id, { uses, output }]) => {
          const done = entry(view.workshop?.benches ?? {}, id);
          const added = (kind: "points" | "gold") =>
            Math.max(0, (output[kind] ?? 0) - (done.output[kind] ?? 0));
          if (uses === done.uses) return null;
          return (
            <li key={id}>
              {t(`trade-${entry(view.figures.craftsmen, id).trade}`)}
              <Changes change={{ points: added("points"), gold: added("gold") }} />
            </li>
          );
        })}
      </ul>
      <p class="pil-total">
        <Points points={then.points} />
        <Changes change={{ points: then.points - now.points }} />
        {then.points !== now.points && <small>{t("at-present", { count: now.points })}</small>}
      </p>
      <p class="pil-total">
        <Coin gold={then.gold} />
        <Changes change={{ gold: then.gold - now.gold }} />
        {then.gold !== now.gold && <small>{t("at-present", { count: now.gold })}</small>}
      </p>
      <p class={classes("pil-verdict pil-row", tone)} role="status">
        <Icon name={icon} />
        {text}
      </p>
    </aside>
  );
}

function verdict(props: Props, most: number): { text: string; icon: IconName; tone?: string } {
  const { untouched, unbuilt, forGold, lost } = props;
  if (untouched && unbuilt > 0)
    return { text: t("plan-possible", { points: unbuilt }), icon: "info" };
  const warnings = [
    unbuilt > 0 && t("plan-unbuilt", { points: unbuilt }),
    lost > 0 && t("plan-wastes", { gold: lost, most }),
  ].filter(Boolean);
  if (warnings.length > 0) return { text: warnings.join(" "), icon: "warning", tone: "loss" };
  const text = forGold > 0 ? t("plan-keeps-gold", { points: forGold }) : t("plan-best");
  return { text, icon: "check", tone: "gain" };
}
