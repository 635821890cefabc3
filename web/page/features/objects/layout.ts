// Places cards in columns, so that lookups run from left to right.
//
// Three things keep the picture steady from step to step. Each family of connected cards is laid
// out alone, and families are stacked from the oldest, so a change in one moves nothing above it.
// Within a family, cards keep the order of their creation. And a card is given room for more rows
// than it has, so most new fields move nothing at all.

import { Graph, layout } from "@dagrejs/dagre";
import { CARD_WIDTH, COLUMN_GAP, LABEL_RUN } from "./measures.ts";

export type Point = { x: number; y: number };
export type Box = { id: number; height: number };
export type Link = { from: number; to: number; labelLines: number };

/** All that the layout depends on. */
export type Skeleton = { boxes: Box[]; links: Link[] };

export type Layout = {
  width: number;
  height: number;
  corners: Map<number, Point>;
  /** For each link in turn, where it starts and its SVG path. */
  routes: { start: Point; path: string }[];
};

const MARGIN = 7;
const ROW_GAP = 14;
const FAMILY_GAP = 24;
const FIRST_PORT = 14;
const LABEL_LINE = 19;

export function arrange({ boxes, links }: Skeleton): Layout {
  const result: Layout = { width: 0, height: MARGIN, corners: new Map(), routes: [] };
  for (const family of families(boxes, links)) {
    const graph = solve(family, links);
    const place = ({ x, y }: Point) => ({ x: x + MARGIN, y: y + result.height });
    for (const { id, height } of family) {
      const centre = place(graph.node(`${id}`));
      result.corners.set(id, { x: centre.x - CARD_WIDTH / 2, y: centre.y - height / 2 });
    }
    for (const edge of graph.edges()) {
      const index = Number(edge.name);
      const passes = graph.edge(edge).points.map(place);
      result.routes[index] = route(links, index, result.corners, passes);
    }
    result.width = Math.max(result.width, graph.graph().width + 2 * MARGIN);
    result.height += graph.graph().height + FAMILY_GAP;
  }
  return result;
}

/** The groups of boxes that links join, each in the order given. */
function families(boxes: Box[], links: Link[]): Box[][] {
  const leaders = new Map<number, number>();
  const leader = (id: number): number => {
    const above = leaders.get(id);
    return above === undefined ? id : leader(above);
  };
  for (const { from, to } of links) {
    if (leader(from) !== leader(to)) leaders.set(leader(from), leader(to));
  }
  const groups = new Map<number, Box[]>();
  for (const box of boxes) groups.set(leader(box.id), [...(groups.get(leader(box.id)) ?? []), box]);
  return [...groups.values()];
}

function solve(family: Box[], links: Link[]): Graph {
  const graph = new Graph({ multigraph: true });
  graph.setGraph({
    rankdir: "LR",
    align: "UL",
    ranksep: COLUMN_GAP,
    nodesep: ROW_GAP,
    edgesep: ROW_GAP,
  });
  for (const { id, height } of family) graph.setNode(`${id}`, { width: CARD_WIDTH, height });
  links.forEach(({ from, to }, index) => {
    if (graph.hasNode(`${from}`)) graph.setEdge(`${from}`, `${to}`, {}, `${index}`);
  });
  layout(graph, { disableOptimalOrderHeuristic: true });
  return graph;
}

/** From one card's header to another's, by way of the gaps left in any columns between them. */
function route(links: Link[], index: number, corners: Map<number, Point>, passes: Point[]) {
  const origin = { x: 0, y: 0 };
  const { from: source = 0, to: target = 0 } = links[index] ?? {};
  const [from = origin, to = origin] = [corners.get(source), corners.get(target)];
  const above = links.slice(0, index).filter((link) => link.from === source);
  const lines = above.reduce((sum, link) => sum + link.labelLines, 0);
  const start = { x: from.x + CARD_WIDTH, y: from.y + FIRST_PORT + lines * LABEL_LINE };

  // The passes lie by turns in the middle of a gap and in the middle of a column.
  const columns = to.x > from.x ? passes.slice(1, -1).filter((_, at) => at % 2 === 1) : [];
  const stops = columns.map(({ x, y }) => ({ x: x - CARD_WIDTH / 2, y }));
  let at = { x: start.x + LABEL_RUN, y: start.y };
  let path = `M${start.x} ${start.y}H${at.x}`;
  for (const stop of stops) {
    path += `${bend(at, stop)}h${CARD_WIDTH}`;
    at = { x: stop.x + CARD_WIDTH, y: stop.y };
  }
  return { start, path: `${path}${bend(at, { x: to.x - 7, y: to.y + FIRST_PORT })}h6` };
}

function bend(from: Point, to: Point): string {
  const reach = Math.min(Math.abs(to.x - from.x), COLUMN_GAP) * 0.7;
  return `C${from.x + reach} ${from.y} ${to.x - reach} ${to.y} ${to.x} ${to.y}`;
}
