import { BROWN, CREAM, LEAF, LIME, WHITE } from "../../../art/palette";
import { Drawing } from "../../../art/parts";
import { printed } from "../../../art/printed";
import type { Colour } from "../../contract";
import type { Edges, Face, Place, Trail } from "../shapes";
import { Treat } from "./Treat";

/** Dark, middling and light, so that trails differ in greyscale even where no treat can be seen. */
const TRAIL_PAINT = { berry: "#5a4aa8", apple: "#f79a5e", mushroom: CREAM };

/** Each player's colour has a shape of its own, drawn around wherever the pen is. */
const MARKS = {
  red: "m0 9c-18-12-6-23 0-14 6-9 18 2 0 14z",
  blue: "m0-9a9 9 0 0 0 0 18 9 9 0 0 0 0-18zm0 5.5a3.5 3.5 0 0 1 0 7 3.5 3.5 0 0 1 0-7z",
  green: "m0-10l10 18h-20z",
  yellow: "m0-11l3 7 8 1-6 5 2 8-7-4-7 4 2-8-6-5 8-1z",
};

/** The players' light colours from tokens.css, which a printed image cannot see. */
export const RIMS = { red: "#d8483a", blue: "#3579cc", green: "#3a9150", yellow: "#e5a812" };

/** An empty side is a pale shade of its owner, as it is the side that scores. */
const SOIL = { red: "#fbdcd3", blue: "#d8e8fa", green: "#d5efdc", yellow: "#fdf0c0" };

const TUFT = "v-8m-3 8q0-4-3-6m9 6q0-4 3-6";

/** How a side's two trails run, the one from the north first, and where their treats sit. */
const COURSES = {
  crossing: { ways: ["M50 0V100", "M0 50H100"], treats: [50, 23, 22, 52] },
  eastward: {
    ways: ["M50 0A50 50 0 0 0 100 50", "M0 50A50 50 0 0 1 50 100"],
    treats: [65, 35, 35, 65],
  },
  westward: {
    ways: ["M50 0A50 50 0 0 1 0 50", "M100 50A50 50 0 0 0 50 100"],
    treats: [35, 35, 65, 65],
  },
} as const;

function courseOf(face: Face): keyof typeof COURSES {
  if (face.side === "empty") {
    return face.back === "straight" ? "crossing" : face.rotation ? "westward" : "eastward";
  }
  const [north, east, south] = face.edges;
  return north === south ? "crossing" : north === east ? "eastward" : "westward";
}

/** A player's mark in their colour: the key to whose glades are whose. */
export function OwnerMark({ colour }: { colour: Colour }) {
  return <Mark class="hh-mark" colour={colour} />;
}

const Mark = printed(({ colour }: { colour: Colour }) => (
  <Drawing box="-12 -12 24 24" line={1.2}>
    <path d={`M0 0${MARKS[colour]}`} fill={RIMS[colour]} />
  </Drawing>
));

function TrailOf({ way, trail }: { way: string; trail: Trail }) {
  return (
    <>
      <path d={way} stroke-width="25" />
      <path d={way} stroke-width="21" stroke={TRAIL_PAINT[trail]} />
    </>
  );
}

function TreatAt({ x, y, trail }: { x: number; y: number; trail: Trail }) {
  return (
    <g transform={`translate(${x - 19} ${y - 20}) scale(.6)`} stroke-linecap="round">
      <Treat trail={trail} />
    </g>
  );
}

function FullSide({ edges }: { edges: Edges }) {
  const [north, , south, west] = edges;
  const course = courseOf({ side: "full", edges });
  const other = course === "crossing" ? west : south;
  const { ways, treats } = COURSES[course];
  return (
    <>
      <TrailOf way={ways[1]} trail={other} />
      <TrailOf way={ways[0]} trail={north} />
      <TreatAt x={treats[0]} y={treats[1]} trail={north} />
      <TreatAt x={treats[2]} y={treats[3]} trail={other} />
    </>
  );
}

function EmptySide({ way }: { way: string }) {
  return (
    <>
      <path d={way} stroke-width="19" stroke={BROWN} />
      <path d={way} stroke-width="15" stroke="#e9c88f" />
    </>
  );
}

/** One side of a glade in a 100-box, whose trails run right to its edges. */
export function GladeSide({ face, colour }: { face: Face; colour: Colour }) {
  const full = face.side === "full";
  const course = courseOf(face);
  // The marks take the two corners that no trail bends around, and the grass takes the others.
  const [marked, grassy] = course === "westward" ? [78, 22] : [22, 78];
  return (
    <g stroke-linecap="butt">
      <rect x="1" y="1" width="98" height="98" rx="14" fill={RIMS[colour]} stroke-width="1.6" />
      <rect
        x="7.5"
        y="7.5"
        width="85"
        height="85"
        rx="9"
        fill={full ? LIME : SOIL[colour]}
        stroke="none"
      />
      <path
        d={`M${marked} 22${MARKS[colour]}M${grassy} 78${MARKS[colour]}`}
        stroke-width="1.5"
        fill={RIMS[colour]}
      />
      <path
        d={`M${grassy} 24${TUFT}M${marked} 85${TUFT}`}
        stroke={LEAF}
        stroke-width="2"
        stroke-linecap="round"
      />
      {full ? <FullSide edges={face.edges} /> : <EmptySide way={COURSES[course].ways.join("")} />}
    </g>
  );
}

interface GladeProps {
  face: Face;
  colour: Colour;
}

const Tile = printed((look: GladeProps) => (
  <Drawing box="0 0 100 100">
    <GladeSide {...look} />
  </Drawing>
));

/** A laid glade serves as its own face, but its place and its hidden side are no part of its look. */
function lookOf({ face, colour }: GladeProps): GladeProps {
  return face.side === "full"
    ? { colour, face: { side: "full", edges: face.edges } }
    : { colour, face: { side: "empty", back: face.back, rotation: face.rotation } };
}

export function Glade(props: GladeProps) {
  return <Tile class="hh-tile" {...lookOf(props)} />;
}

export function prepareGlade(props: GladeProps): void {
  Tile.prepare(lookOf(props));
}

/** A bar across each of these edges, in a drawing whose unit is a glade. */
export function Barriers({ edges }: { edges: readonly Place[] }) {
  const bars = edges
    .map(([x, y]) => (x % 1 ? `M${x} ${y - 0.17}v.34` : `M${x - 0.17} ${y}h.34`))
    .join("");
  return (
    <>
      <path d={bars} stroke={WHITE} stroke-width=".17" />
      <path d={bars} stroke="#1d1208" stroke-width=".11" />
    </>
  );
}
