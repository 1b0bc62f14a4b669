import type { Config } from "vega-lite";

/** Charts are drawn in the light colours, so that they can stand alone as files. */
export const COLOURS = {
  ink: "#22262b",
  muted: "#59616b",
  grid: "#e2dfd6",
  paper: "#fbfaf6",
  green: "#2e7349",
  amber: "#c07f12",
  blue: "#3a67a8",
  red: "#b5412d",
} as const;

/** Gives the page the same colours, and has a chart follow the page when those turn dark. */
export const THEME_CSS: string = Object.entries(COLOURS)
  .flatMap(([name, colour]) => [
    `:root{--${name}:${colour}}`,
    ...["fill", "stroke"].map((paint) => `.chart [${paint}="${colour}"]{${paint}:var(--${name})}`),
  ])
  .join("");

export const CHART_WIDTH = 680;

export const FONT = "Helvetica Neue, Arial, sans-serif";

const GUIDE = {
  labelColor: COLOURS.muted,
  labelFontSize: 12,
  labelLimit: 0,
  titleColor: COLOURS.muted,
  titleFontSize: 12,
  titleFontWeight: "normal",
  aria: false,
} as const;

export const THEME: Config = {
  font: FONT,
  background: COLOURS.paper,
  view: { stroke: null },
  axis: {
    ...GUIDE,
    domainColor: COLOURS.grid,
    gridColor: COLOURS.grid,
    tickColor: COLOURS.grid,
    labelAngle: 0,
    titlePadding: 8,
  },
  axisQuantitative: { tickCount: 5, labelOverlap: true, labelSeparation: 6 },
  axisDiscrete: { ticks: false, domain: false, labelPadding: 6 },
  // Such an axis is a column of names, and its title is their heading.
  axisYDiscrete: {
    titleAngle: 0,
    titleAlign: "right",
    titleX: -6,
    titleY: -4,
    titleFontStyle: "italic",
  },
  title: { color: COLOURS.ink, subtitleColor: COLOURS.muted, anchor: "start", fontSize: 14 },
  legend: { ...GUIDE, orient: "top", title: null, offset: 6 },
  mark: { color: COLOURS.green },
  point: { filled: true, size: 70, opacity: 1 },
  text: { color: COLOURS.ink, fontSize: 12, aria: false },
  rule: { color: COLOURS.muted, aria: false },
  line: { aria: false },
};
