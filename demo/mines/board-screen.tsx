import { batch, computed, type ReadonlySignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { contains, type Point, showPoint } from "../../src/core/geometry.js";
import type { Gestures } from "../canvas/gestures.js";
import { isUpright } from "../canvas/media.js";
import { Screen, type Surface, ZoomButtons } from "../canvas/screen.js";
import { clamp, Viewport } from "../canvas/viewport.js";
import { Button } from "../parts/controls.js";
import { DETAIL_SCALE, paintTiles, toOverview } from "./paint.js";
import { isUnderRulers, paintRulers, RULER_ROOM } from "./rulers.js";
import { CODES, type Overlay, type Tiles, toPercent } from "./tiles.js";

const MAX_FITTED_SCALE = 56;
/** A board whose cells would be too small to hit opens zoomed in, if it is for playing. */
const SMALLEST_TAP = 13;
const PLAYABLE_SCALE = 24;

interface BoardSource {
  tiles: ReadonlySignal<Tiles | undefined>;
  overlay: ReadonlySignal<Overlay>;
  tap?(cell: Point): void;
  flag?(cell: Point): void;
  /** A click with the middle button. */
  chord?(cell: Point): void;
  type?: Gestures["type"];
  /** Whether rows and columns show their numbers, from 0, as the solver names them. */
  isNumbered?: boolean;
  /** Whether new marks may be brought into view now. A board holds still while it is being edited. */
  followsMarks?(): boolean;
}

export function createBoardSurface({ tiles, overlay, tap, flag, chord, type, isNumbered, followsMarks }: BoardSource) {
  const bounds = () => ({ x: 0, y: 0, width: tiles.value?.width ?? 1, height: tiles.value?.height ?? 1 });
  const viewport = new Viewport(bounds, MAX_FITTED_SCALE, RULER_ROOM);
  const overview = computed(() => toOverview(tiles.value as Tiles, overlay.value.chances));
  const middleOf = ({ x, y }: Point) => viewport.pixelAt({ x: x + 0.5, y: y + 0.5 });
  const onBoard = (action: BoardSource["tap"]) => (cell: Point) => {
    if (!tiles.value || !contains(bounds(), cell.x, cell.y)) return;
    // A cell that is only a dot cannot be aimed at, so a click brings it closer.
    if (viewport.scale < DETAIL_SCALE) viewport.zoom(PLAYABLE_SCALE / viewport.scale, middleOf(cell));
    else action?.(cell);
  };
  const surface: Surface = {
    viewport,
    gestures: {
      tap: onBoard(tap),
      hold: flag && onBoard(flag),
      middle: chord && onBoard(chord),
      type,
      isCovered: (pixel) => Boolean(isNumbered && tiles.value && isUnderRulers(pixel, tiles.value)),
      staysFitted: true,
      nearest: ({ x, y }) => ({ x: clamp(x, 0, bounds().width - 1), y: clamp(y, 0, bounds().height - 1) }),
    },
    paint(context) {
      if (!tiles.value) return;
      paintTiles(context, viewport, tiles.value, overlay.value, () => overview.value);
      if (isNumbered) paintRulers(context, viewport, tiles.value);
    },
  };

  /** The cell that is pointed at, in words. */
  const cellText = computed(() => {
    const cell = viewport.pointed;
    if (!cell || !tiles.value || !contains(bounds(), cell.x, cell.y)) return "";
    const at = cell.y * tiles.value.width + cell.x;
    const code = tiles.value.cells[at];
    const name = Object.entries(CODES).find(([, value]) => value === code)?.[0];
    const chance = name && overlay.value.chances?.[at];
    return `${showPoint(cell)}: ${name ?? code}${typeof chance === "number" ? `, ${toPercent(chance)}% a mine` : ""}`;
  });

  function bringIntoView(isForTapping: boolean): void {
    viewport.cursor.value = undefined;
    viewport.fit();
    if (isForTapping && viewport.scale < SMALLEST_TAP) viewport.zoom(PLAYABLE_SCALE / viewport.scale);
  }

  /** Brings cells into view, at a size that can be read. The last is shown even if they are too far apart. */
  function show(cells: Point[]): void {
    batch(() => {
      const last = cells.at(-1);
      if (last && viewport.scale < DETAIL_SCALE) viewport.lookAt(last, PLAYABLE_SCALE);
      for (const cell of viewport.isFitted.value ? [] : cells) viewport.reveal(cell);
    });
  }

  return {
    ...surface,
    bringIntoView,
    show,
    followsMarks,
    overlay,
    cellText,
    size: computed(() => tiles.value && `${bounds().width}×${bounds().height}`),
  };
}

interface Props {
  id: string;
  label: string;
  surface: ReturnType<typeof createBoardSurface>;
  /** For a board that is played: what tells one game from the next. */
  game?: unknown;
  /** Put beside the zoom buttons. */
  controls?: ComponentChildren;
  /** Laid over the canvas. */
  children?: ComponentChildren;
}

/** A board on a canvas. One of another size, a new game, or a game on a screen that is turned, is brought into view. */
export function BoardScreen({ id, label, surface, game, controls, children }: Props) {
  const { viewport, cellText } = surface;
  const size = surface.size.value;
  useLayoutEffect(() => {
    surface.bringIntoView(game !== undefined);
    if (document.activeElement?.id === id) viewport.cursor.value = viewport.middle;
  }, [size, game, game !== undefined && isUpright.value]);

  const { marks } = surface.overlay.value;
  useLayoutEffect(() => {
    if (surface.followsMarks?.() ?? true) surface.show(Object.values(marks ?? {}).flat());
  }, [JSON.stringify(marks), size]);

  return (
    <>
      <Screen id={id} label={label} surface={surface}>
        {children}
      </Screen>
      <div class="bar under-board">
        <p id={`${id}-cell`} class="caption gap" aria-live="polite">
          {cellText}
        </p>
        {controls}
        <span class="bar one-line zoom">
          <Button onClick={() => viewport.fit()}>Fit</Button>
          <ZoomButtons viewport={viewport} />
        </span>
      </div>
    </>
  );
}
