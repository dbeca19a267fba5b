import { shapeOf } from '../../core/grids/shapes';
import { hidesPicture } from '../../core/model/maze';
import { drawSolution } from '../../drawing/draw';
import { drawFloorNumbers, drawStairsAndSeams, drawStairsBeside, endsOf } from '../../drawing/joins';
import { drawEndpoints } from '../../drawing/marks';
import { drawOnPicture, proportionsOn } from '../../drawing/on-picture';
import { drawnStyle, hasCorridors, PROPORTIONS } from '../../drawing/style';
import type { MarksName, StyleName } from '../../drawing/styles';
import { Backdrop } from './backdrop';
import { areaUnder, CanvasSurface, type Context, type Projection } from './canvas-surface';
import { drawFarPath, drawFarSeams, FarView } from './far-view';
import { drawNear } from './near-view';
import { PathMap } from './path-map';
import { drawPicture } from './picture-view';
import type { Frame, Scene } from './scene';
import { onThemeChange, readColours } from './theme';

/** With fewer device pixels a cell than this, walls merge. */
const NEAR_SCALE = 3;
/** More cells on screen than this take more than a frame to draw. */
const CELLS_IN_ONE_FRAME = 14_000;
/** How many times as long as plain lines a style takes to draw, and its walls' share of the printed width. */
const LOOKS: Record<StyleName, { cost: number; weight: number }> = {
  lines: { cost: 1, weight: 0.8 },
  corridors: { cost: 4, weight: 0.55 },
  rounded: { cost: 6, weight: 1.2 },
};
/** With stairs and a winding path, a cell of a maze with joins takes so many times as long. */
const JOINS_COST = 4;
const THICKEST_WALL_PIXELS = 5;
const THINNEST_PATH_PIXELS = 1.5;
const SMALLEST_MARKER_PIXELS = 5;

/** Draws a scene on a canvas, crisply at any pixel density, at a cost set by the pixels. */
export class Painter {
  private readonly context: CanvasRenderingContext2D;
  private readonly backdrop = new Backdrop();
  private colours = readColours();
  private scene: Scene | undefined;
  private farView: FarView | undefined;
  private styleName: StyleName | undefined;
  private marks: MarksName | undefined;
  private pathMap: PathMap | undefined;
  private request = 0;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    /** From maze units to CSS pixels. */
    private readonly project: (scene: Scene) => Projection,
  ) {
    this.context = canvas.getContext('2d', { alpha: false })!;
    onThemeChange(() => {
      this.colours = readColours();
      this.farView = undefined;
      this.backdrop.invalidate();
      this.repaint();
    });
    new ResizeObserver(() => this.repaint()).observe(canvas);
    this.watchPixelDensity();
    this.paint();
  }

  /** `isAltered` says that the cells or tints were changed in place. */
  show(scene: Scene | undefined, isAltered = false): void {
    const old = this.scene;
    this.scene = scene;
    if (old?.layout !== scene?.layout) this.backdrop.discard();
    if (old?.figure.path !== scene?.figure.path || old?.layout !== scene?.layout) {
      if (this.pathMap) this.backdrop.invalidate();
      this.pathMap = scene && PathMap.ifWorthIt(scene.layout, scene.figure.path);
    }
    const ends = (each?: Scene): string =>
      String([each?.figure.start, each?.figure.goals, each?.figure.startPlace, each?.figure.goalPlaces]);
    if (
      isAltered ||
      old?.figure.maze !== scene?.figure.maze ||
      old?.tints !== scene?.tints ||
      ends(old) !== ends(scene)
    ) {
      this.farView = undefined;
      this.backdrop.invalidate();
    }
    this.repaint();
  }

  setStyle(name: StyleName | undefined): void {
    if (name === this.styleName) return;
    this.styleName = name;
    this.backdrop.invalidate();
    this.repaint();
  }

  setMarks(name: MarksName | undefined): void {
    this.marks = name;
    this.repaint();
  }

  repaint(): void {
    this.request ||= requestAnimationFrame(() => this.paint());
  }

  private watchPixelDensity(): void {
    const onChange = (): void => {
      this.repaint();
      this.watchPixelDensity();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', onChange, { once: true });
  }

  private paint(): void {
    this.request = 0;
    const { canvas, context, scene, colours } = this;
    const width = Math.max(1, Math.round(canvas.clientWidth * devicePixelRatio));
    const height = Math.max(1, Math.round(canvas.clientHeight * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    context.fillStyle = colours.background;
    context.fillRect(0, 0, width, height);
    if (!scene) return;

    const { scale, x, y } = this.project(scene);
    const projection = {
      scale: scale * devicePixelRatio,
      x: x * devicePixelRatio,
      y: (y - scale * (scene.rise ?? 0)) * devicePixelRatio,
    };
    const { layout, figure } = scene;
    const isNear = projection.scale >= NEAR_SCALE;
    const frame = this.frameOf(scene, context, projection, 0, height);
    const smooth = { ...frame, surface: new CanvasSurface(context, projection, false) };
    if (figure.maze.picture) {
      drawPicture(context, figure.maze, projection);
      drawOnPicture(smooth.surface, layout, figure, frame.style);
      scene.overlay?.(smooth);
      return;
    }
    const cellsOnScreen =
      Math.min(layout.width, width / projection.scale) * Math.min(layout.height, height / projection.scale);
    if (isNear && this.pathMap?.advance()) {
      this.backdrop.invalidate();
      this.repaint();
    }
    const cost = (layout.joins ? JOINS_COST : 1) + LOOKS[drawnStyle(figure.maze, frame.style)].cost - 1;
    const isOneFrame = isNear && cost * cellsOnScreen <= CELLS_IN_ONE_FRAME;
    if (isOneFrame) {
      this.backdrop.discard();
      drawNear(scene, frame);
    } else {
      this.backdrop.drawOn(context, projection, colours.background, (band, top, rows) => {
        if (isNear) this.drawBand(scene, band, projection, top, rows);
        else (this.farView ??= new FarView(scene, colours)).draw(band, projection, top, rows);
      });
      if (this.backdrop.isStale) this.repaint();
    }

    const fillsCells = hidesPicture(figure.maze);
    if (figure.path && !isNear) drawFarPath(scene, figure.path, frame);
    else if (!this.pathMap)
      drawSolution((fillsCells ? frame : smooth).surface, layout, figure, frame.style, frame.area);
    else if (isOneFrame) this.pathMap.draw(figure.maze, smooth);
    if (isOneFrame) drawStairsAndSeams(smooth.surface, layout, figure, frame.style, frame.area);
    else if (!isNear) drawFarSeams(layout, frame);
    drawEndpoints(smooth.surface, layout, figure, frame.style);
    if (isNear) drawStairsBeside(smooth.surface, layout, figure.maze.cells, endsOf(figure), frame.style);
    drawFloorNumbers(smooth.surface, layout, frame.style, frame.area);
    scene.overlay?.(smooth);
  }

  private drawBand(scene: Scene, band: Context, projection: Projection, top: number, rows: number): void {
    const frame = this.frameOf(scene, band, projection, top, rows);
    drawNear(scene, frame);
    const smooth = new CanvasSurface(band, projection, false);
    this.pathMap?.draw(scene.figure.maze, { ...frame, surface: smooth });
    drawStairsAndSeams(smooth, scene.layout, scene.figure, frame.style, frame.area);
  }

  private frameOf(scene: Scene, context: Context, projection: Projection, top: number, rows: number): Frame {
    const pixel = devicePixelRatio / projection.scale;
    const reach = THICKEST_WALL_PIXELS * devicePixelRatio;
    const { picture } = scene.figure.maze;
    const { solutionWidth, markerRadius } = picture ? proportionsOn(picture) : PROPORTIONS;
    const name = drawnStyle(scene.figure.maze, { name: this.styleName });
    const { weight } = LOOKS[hasCorridors(scene.figure.maze, { name }) ? 'corridors' : name];
    const snaps = shapeOf(scene.figure.maze).isRectilinear && name !== 'rounded';
    return {
      surface: new CanvasSurface(context, projection, snaps),
      area: areaUnder(
        projection,
        -reach,
        top - reach / 2,
        context.canvas.width + reach,
        top + rows + reach / 2,
      ),
      style: {
        marks: this.marks,
        ...this.colours,
        name,
        wallWidth: Math.min(weight * PROPORTIONS.wallWidth, THICKEST_WALL_PIXELS * pixel),
        solutionWidth: picture ? Math.max(solutionWidth, THINNEST_PATH_PIXELS * pixel) : solutionWidth,
        markerRadius: Math.max(markerRadius, SMALLEST_MARKER_PIXELS * pixel),
      },
    };
  }
}
