import type { ReactNode } from "react";
import { withCommas } from "../../../core/amounts.js";
import { type TrialDetail, timelineViews } from "../../api.js";
import { go, Link, useAddress } from "../address.js";
import { Search, Segments } from "../parts/controls.js";
import { Notice, UnhostedTags } from "../parts/notices.js";
import { agentName, Outcomes } from "../parts/outcomes.js";
import { useScope } from "./scope.js";

/** It stays on screen, so it is where an `error` is seen. */
export function Toolbar({
  detail,
  error,
  children,
}: {
  detail: TrialDetail;
  error?: string;
  children?: ReactNode;
}): ReactNode {
  const { trial, order, eventCount, labels, planted } = detail;
  const { href, prefix, revisit } = useScope();
  const query = useAddress().searchParams;
  const label = labels.filter(({ name }) => name === query.get(`${prefix}show`)).map(({ name }) => name);
  const views = [...timelineViews.filter((view) => view !== "planted" || planted), ...label];
  const count = withCommas(eventCount);
  return (
    <div className="wrap toolbar">
      {prefix && (
        <p className="agent">
          <b>{agentName(trial)}</b> <UnhostedTags of={trial} /> <Outcomes trial={trial} />
        </p>
      )}
      <Segments name="Events to show" setting={`${prefix}show`} options={views} />
      <Search
        name="Find in events"
        value={query.get(`${prefix}find`) ?? ""}
        onSearch={(find) => go(href({ find, event: null }), "replaceState")}
      />
      <small>
        <span role="status">
          {order.length === eventCount ? `${count} events` : `${order.length} of ${count} events`}
        </span>
        {Object.entries({ First: order[0], Last: order.at(-1) }).map(
          ([name, event]) =>
            event && (
              <Link key={name} href={href({ event })} onClick={revisit}>
                {name}
              </Link>
            ),
        )}
        {children}
      </small>
      {error && <Notice tone="bad">{error}</Notice>}
    </div>
  );
}
