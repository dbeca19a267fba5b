import { plural } from '../../core/model/errors';
import { byId, onClick, prefersReducedMotion } from '../dom';
import { clamp } from '../geometry';
import markup from './transport.html';

/** Where the transport stands, as plain data. */
export interface Place {
  readonly step: number;
  readonly isRunning: boolean;
  /** Absent until the user sets it. */
  readonly speed?: number;
}

/** Something that can be played. */
export interface Reel {
  /** `Infinity` for a reel that only goes forward, and has no end yet. */
  readonly lastStep: number;
  readonly stepsPerSecond: number;
  readonly skip?: { readonly label: string; target(): number };
  /** `step` has a fraction while running. */
  seek(step: number, isRunning: boolean): void;
  /** Hears of each new place, to bring it back later. */
  keep(place: Place): void;
}

/** After a stall, as when the window was covered, the reel goes on from where it was. */
const LONGEST_FRAME_MS = 100;

/** Run, pause, step, scrub and speed. Frames drive it, so it stands still while it is hidden. */
export class Transport {
  private readonly timeline: HTMLInputElement;
  /** The power of ten of the steps a second. */
  private readonly speed: HTMLInputElement;
  private reel: Reel | undefined;
  /** Once the user has set the speed, it stays from one reel to the next. */
  private chosenSpeed: number | undefined;
  private position = 0;
  private request = 0;
  private kept: Place | undefined;

  constructor() {
    byId('transport', HTMLElement).innerHTML = markup;
    this.timeline = byId('timeline', HTMLInputElement);
    this.speed = byId('speed', HTMLInputElement);
    this.timeline.oninput = () => this.jumpTo(this.timeline.valueAsNumber);
    this.speed.oninput = () => {
      this.chosenSpeed = this.speed.valueAsNumber;
      this.describeSpeed();
      this.keep();
    };
    onClick('run', () => this.toggle());
    onClick('step-back', () => this.stepBy(-1));
    onClick('step-forward', () => this.stepBy(1));
    onClick('skip', () => this.jumpTo(this.reel?.skip?.target() ?? this.position));
    this.load(undefined);
  }

  /** Returns to a place on a reel. By default it runs from the first step, unless the user wants less motion. */
  load(reel: Reel | undefined, place: Place = { step: 0, isRunning: !prefersReducedMotion() }): void {
    this.reel = reel;
    this.kept = undefined;
    this.chosenSpeed = place.speed ?? this.chosenSpeed;
    const isEndless = reel?.lastStep === Infinity;
    for (const control of byId('transport', HTMLElement).querySelectorAll<HTMLButtonElement>('button, input'))
      control.disabled = !reel;
    this.timeline.hidden = byId('step-back', HTMLElement).hidden = isEndless;
    this.timeline.max = String(isEndless ? 0 : (reel?.lastStep ?? 0));
    this.speed.max = isEndless ? '2' : '4';
    this.speed.valueAsNumber = this.chosenSpeed ?? Math.log10(reel?.stepsPerSecond ?? 10);
    this.describeSpeed();
    const label = reel?.skip?.label;
    Object.assign(byId('skip', HTMLElement), { hidden: !label, title: label, ariaLabel: label });
    this.jumpTo(place.step);
    if (place.isRunning) this.toggle();
  }

  toggle(): void {
    if (!this.reel) return;
    if (this.request !== 0) {
      this.stepBy(0);
      return;
    }
    if (this.position >= this.reel.lastStep) this.position = 0;
    this.runFrom(performance.now());
    this.showButton();
    this.keep();
  }

  stepBy(steps: number): void {
    if (steps < 0 && this.reel?.lastStep === Infinity) return;
    this.jumpTo(Math.floor(this.position) + steps);
  }

  private jumpTo(step: number): void {
    cancelAnimationFrame(this.request);
    this.request = 0;
    this.showButton();
    this.moveTo(step);
  }

  private runFrom(then: number): void {
    this.request = requestAnimationFrame((now) => {
      const seconds = clamp(now - then, 0, LONGEST_FRAME_MS) / 1000;
      const next = this.position + seconds * 10 ** this.speed.valueAsNumber;
      if (next >= this.reel!.lastStep) {
        this.jumpTo(next);
        return;
      }
      this.moveTo(next);
      this.runFrom(now);
    });
  }

  private moveTo(step: number): void {
    const lastStep = this.reel?.lastStep ?? 0;
    this.position = clamp(step, 0, lastStep);
    this.timeline.valueAsNumber = Math.floor(this.position);
    this.timeline.ariaValueText = `Step ${this.timeline.value} of ${lastStep}`;
    this.reel?.seek(this.position, this.request !== 0);
    this.keep();
  }

  private keep(): void {
    const { kept } = this;
    const place = { step: Math.floor(this.position), isRunning: this.request !== 0, speed: this.chosenSpeed };
    if (place.step === kept?.step && place.isRunning === kept.isRunning && place.speed === kept.speed) return;
    this.kept = place;
    this.reel?.keep(place);
  }

  private showButton(): void {
    const [label, icon] = this.request === 0 ? ['Run', 'play'] : ['Pause', 'debug-pause'];
    Object.assign(byId('run', HTMLElement), {
      title: label,
      ariaLabel: label,
      className: `icon codicon codicon-${icon}`,
    });
  }

  private describeSpeed(): void {
    this.speed.title =
      this.speed.ariaValueText = `${plural(Math.round(10 ** this.speed.valueAsNumber), 'step')} a second`;
  }
}

/** A speed at which a reel takes about half a minute, and a short one can still be followed. */
export function comfortableSpeed(steps: number): number {
  return Math.max(4, steps / 30);
}
