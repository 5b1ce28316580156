import { FULL_TURN } from '../math/scalar.ts';
import { groundDistance, headingTo, type Vector } from '../math/vector.ts';
import { ahead, type Circle } from './geometry.ts';

/** Someone or something that stands on the ground and faces one way. */
interface Placed {
  readonly position: Vector;
  readonly heading: number;
}

export interface Gathering<Member extends Circle> {
  /** Its middle. With no guest, the ring's one gap is the way that this faces. */
  readonly place: Placed;
  readonly members: readonly Member[];
  /** Stands opposite the gap. */
  readonly leader: Member | null;
  /** Who it has opened for. */
  readonly guest: Placed | null;
  /** Who it keeps its distance from, whether or not it has opened. */
  readonly visitor: Placed | null;
}

export interface Formation<Member> {
  /** What they all face. */
  readonly focus: Vector;
  readonly spots: ReadonlyMap<Member, Vector>;
}

/** Between the sides of two neighbours. */
const ELBOW_ROOM = 0.11;
/** The share of a full turn that the members take up. */
const ARC = { closed: 0.78, open: 0.5 };
/** The nearest that anyone stands to a guest or a visitor. */
const GUEST_ROOM = 0.3;

/** Where each of a group stands: in a ring, or in a half ring that is open toward a guest. */
export function formationOf<Member extends Circle>({
  place,
  members,
  leader,
  guest,
  visitor,
}: Gathering<Member>): Formation<Member> {
  const width = 2 * Math.max(...members.map(({ radius }) => radius)) + ELBOW_ROOM;
  const arc = FULL_TURN * (guest ? ARC.open : ARC.closed);
  const reach = Math.max(0.7 * width, (members.length * width) / arc);
  const isInside = guest && groundDistance(guest.position, place.position) < GUEST_ROOM;
  const center = isInside ? ahead(guest.position, guest.heading, reach / 2) : place.position;
  const gap = guest ? headingTo(center, guest.position) : place.heading;
  const outsider = guest ?? visitor;
  const first = gap + Math.PI - arc / 2;
  const spots = inOrderRound(center, gap, members, leader).map((member, turn): [Member, Vector] => {
    const spot = ahead(center, first + (arc * (turn + 0.5)) / members.length, reach);
    return [member, outsider ? clearOf(outsider.position, spot) : spot];
  });
  return { focus: guest?.position ?? center, spots: new Map(spots) };
}

/** As they stand now, going round from the gap, so that few paths cross. */
function inOrderRound<Member extends Circle>(
  center: Vector,
  gap: number,
  members: readonly Member[],
  leader: Member | null,
): Member[] {
  const bearing = ({ position }: Member): number =>
    (headingTo(center, position) - gap + 2 * FULL_TURN) % FULL_TURN;
  const order = members.filter((it) => it !== leader).sort((a, b) => bearing(a) - bearing(b));
  if (leader && members.includes(leader)) order.splice(Math.floor(order.length / 2), 0, leader);
  return order;
}

function clearOf(guest: Vector, spot: Vector): Vector {
  return groundDistance(guest, spot) < GUEST_ROOM
    ? ahead(guest, headingTo(guest, spot), GUEST_ROOM)
    : spot;
}
