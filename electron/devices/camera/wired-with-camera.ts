import type { BoxView } from '../../api/table-view.ts';
import { NO_TILES, type Tiles } from '../../core/game/tiles.ts';
import type { Reading } from '../../core/referee/reading.ts';
import { WiredBox } from '../serial/wired-box.ts';
import type { CameraFeed } from './camera-feed.ts';

/** More than a player can make between the dice stopping and their being read. */
const POSITIONS_KEPT = 32;

/** A wired box that can take its dice from a camera. While that fails, the scorer enters them. */
export class WiredWithCamera extends WiredBox {
  camera: CameraFeed | undefined;
  #positions: { readonly since: number; readonly open: Tiles }[] = [];

  constructor(...made: ConstructorParameters<typeof WiredBox>) {
    super(...made);
    this.link.on('state', () => this.#notePosition());
  }

  takeDiceFrom(camera: CameraFeed | undefined): void {
    this.camera?.close();
    this.camera = camera;
    if (camera) {
      camera.onChange = () => this.onChange();
      camera.switchesAt = (time) => this.#openAt(time);
    }
    this.onChange();
  }

  override get reading(): Reading | null {
    const wired = super.reading;
    if (!wired || !this.camera) return wired;
    const dice = { ...this.camera.dice, presses: wired.dice?.presses ?? 0 };
    return { tiles: this.camera.asAtRoll(wired.tiles), dice };
  }

  override get view(): BoxView {
    const { camera } = this;
    return camera ? { ...super.view, hasTray: camera.isWatching, camera: camera.view } : super.view;
  }

  override close(): Promise<void> {
    this.camera?.close();
    return super.close();
  }

  #notePosition(): void {
    const open = this.link.reading?.tiles?.open ?? NO_TILES;
    if (open === this.#positions.at(-1)?.open) return;
    const earlier = this.#positions.slice(1 - POSITIONS_KEPT);
    this.#positions = [...earlier, { since: performance.now(), open }];
  }

  #openAt(time: number): Tiles {
    const position = this.#positions.findLast(({ since }) => since <= time) ?? this.#positions[0];
    return position?.open ?? NO_TILES;
  }
}
