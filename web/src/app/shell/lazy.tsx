import type { ComponentType } from "preact";
import { t } from "../../ui/i18n";
import { useLoaded } from "../hooks";
import { Loading, Problem } from "./Page";

/** A page whose code is fetched when it is first shown. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  return function Lazy(props: Props) {
    const { value: Loaded, error } = useLoaded(load, []);
    if (error) return <Problem message={t("server-unreachable", { status: 0 })} />;
    return Loaded ? <Loaded {...props} /> : <Loading />;
  };
}
