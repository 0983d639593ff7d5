// One way of combining binary classifiers: its regions, its members and its mistakes.

import { describeLine, tooFewClasses } from "../../classifiers/words.tsx";
import type { Multiclass } from "../../engine/types.ts";
import { ClassMark } from "../../plot/ClassMark.tsx";
import type { Frame } from "../../plot/marks.ts";
import { Plot } from "../../plot/Plot.tsx";
import { drawPoints, pointTable } from "../../points/draw.ts";
import { PointEditor } from "../../points/PointEditor.tsx";
import type { Point } from "../../points/point.ts";
import { axesOf, type Points } from "../../points/use-points.ts";
import { isHidden } from "../../state/page.ts";
import { Button } from "../../ui/Button.tsx";
import { Panel } from "../../ui/layout.tsx";
import { count } from "../../words.ts";
import { Confusion } from "./Confusion.tsx";
import type { Committee, Member } from "./jobs.ts";
import { drawCommittee, drawMember, trainsOn } from "./regions.ts";
import { state } from "./state.ts";

const SCHEMES = {
  ovr: {
    title: "One-vs-rest",
    size: "C",
    rule: "the highest score wins",
    key: "restMember",
    pick: "Pick a class",
    hatches: { nobody: "nobody claims it", several: "several claim it" },
  },
  ovo: {
    title: "One-vs-one",
    size: "C(C − 1)/2",
    rule: "the most votes win",
    key: "pairMember",
    pick: "Pick a pair",
    hatches: { tie: "the vote ties; summed scores decide" },
  },
} as const;

const nameOf = ({ positive, negative }: Member, names: readonly string[]): string =>
  negative === undefined
    ? `${names[positive]} against the rest`
    : `${names[negative]} against ${names[positive]}`;

function describeMember(member: Member, points: readonly Point[], names: readonly string[]) {
  const trained = count(points.filter((point) => trainsOn(member, point)).length, "point");
  const wrong = member.mistakes === undefined ? "" : `, ${member.mistakes} wrong`;
  return `${nameOf(member, names)}: trained on ${trained}${wrong}`;
}

function oddityOf(
  { members, verdict }: Committee,
  member: Member | undefined,
  names: readonly string[],
) {
  if (member) {
    if (member.mistakes === undefined) return "These overlap, so no hard margin exists.";
    if (member.boundary) return undefined;
    return `No line helps here, so w = 0: this member says “${member.line.bias < 0 ? "no" : "yes"}” everywhere.`;
  }
  const missing = members.filter(({ mistakes }) => mistakes === undefined);
  if (verdict) return undefined;
  const others = missing.length > 1 ? ` and ${count(missing.length - 1, "other member")}` : "";
  return `No hard margin exists for ${nameOf(missing[0], names)}${others}, so there are no regions.`;
}

interface SchemeProps {
  scheme: Multiclass;
  data: Points;
  points: readonly Point[];
  committee?: Committee;
}

const MemberMarks = ({ of: { negative, positive } }: { of: Member }) => (
  <>
    {negative !== undefined && <ClassMark index={negative} />}
    <ClassMark index={positive} />
  </>
);

function Members({
  scheme,
  data,
  members,
}: Pick<SchemeProps, "scheme" | "data"> & { members: Member[] }) {
  const { key, pick } = SCHEMES[scheme];
  const picked = state.values[key];
  if (isHidden(key)) return null;
  return (
    <fieldset class="control members">
      <legend class="control-label">
        {pick}
        <span class="minor"> to see its line</span>
      </legend>
      <div class="button-group">
        {members.map((member, k) => (
          <Button
            key={k}
            class="small"
            label={nameOf(member, data.classNames)}
            pressed={k === picked}
            onClick={() => state.set({ [key]: k === picked ? null : k })}
          >
            <MemberMarks of={member} />
          </Button>
        ))}
      </div>
    </fieldset>
  );
}

export function SchemePanel({ scheme, data, points, committee }: SchemeProps) {
  const { title, size, rule, key, hatches } = SCHEMES[scheme];
  const { classes = [], members = [], verdict } = committee ?? {};
  const member: Member | undefined = members[state.values[key] ?? -1];
  const names = data.classNames;
  const tally =
    classes.length > 2
      ? `${size} = ${members.length} classifiers; ${rule}`
      : "two classes need only 1 classifier";
  const summary = member
    ? `${describeMember(member, points, names)}.${member.boundary ? ` ${describeLine(member.line)}.` : ""}`
    : verdict
      ? `${tally}. ${count(verdict.mistakes, "mistake")} on ${count(points.length, "point")}.`
      : "";

  function draw(frame: Frame): void {
    if (member) {
      drawMember(frame, member, points);
      return;
    }
    if (committee) drawCommittee(frame, committee);
    drawPoints(frame, "classes", points);
  }
  return (
    <Panel id={scheme} title={title} aside={committee && tally}>
      <div class="scheme-body">
        <Plot
          label={`${title} regions`}
          summary={summary}
          table={() => pointTable(data)}
          {...axesOf(data)}
          equal
          grid={false}
          margin={{ left: 3.1 }}
          message={committee ? oddityOf(committee, member, names) : tooFewClasses(data)}
          deps={[committee, points, member, data.view, data.titles]}
          draw={draw}
        >
          <PointEditor of={data} />
        </Plot>
        {committee && (
          <div class="scheme-side" style={{ "--classes": classes.length }}>
            {verdict && (
              <p class="total">
                <b>{verdict.mistakes}</b> of {points.length} wrong
              </p>
            )}
            {verdict && !isHidden("confusion") && (
              <Confusion classes={classes} names={names} counts={verdict.counts} />
            )}
            <Members scheme={scheme} data={data} members={members} />
          </div>
        )}
      </div>
      <p class="hatch-key">
        {member ? (
          <span>
            <MemberMarks of={member} /> {describeMember(member, points, names)}
          </span>
        ) : (
          verdict &&
          Object.entries(hatches).map(([ambiguity, words]) => (
            <span key={ambiguity} data-hatch={ambiguity}>
              {words} ({count(verdict.unsettled[ambiguity as keyof typeof hatches], "point")})
            </span>
          ))
        )}
      </p>
    </Panel>
  );
}
