export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A token's top left corner in pixels, and its size in squares. */
interface Piece extends Point {
  readonly width: number;
  readonly height: number;
}

/** The free place next to `anchor` that is nearest to where `piece` comes from. In a crowd, the nearest of any. */
export function squareBeside(piece: Piece, anchor: Piece, others: readonly Piece[], size: number): Point {
  const xs = [anchor.x - piece.width * size, anchor.x, anchor.x + anchor.width * size];
  const ys = [anchor.y - piece.height * size, anchor.y, anchor.y + anchor.height * size];
  const away = ({ x, y }: Point): number => Math.hypot(x - piece.x, y - piece.y);
  const around = xs
    .flatMap((x) => ys.map((y) => ({ x, y })))
    .filter(({ x, y }) => x >= 0 && y >= 0 && (x !== anchor.x || y !== anchor.y))
    .sort((one, other) => away(one) - away(other));
  const overlaps = ({ x, y }: Point, other: Piece): boolean =>
    x < other.x + other.width * size &&
    other.x < x + piece.width * size &&
    y < other.y + other.height * size &&
    other.y < y + piece.height * size;
  return (
    around.find((place) => !others.some((other) => overlaps(place, other))) ?? around[0] ?? { x: anchor.x, y: anchor.y }
  );
}
