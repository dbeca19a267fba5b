/** A heavy library, which the build keeps in a file of its own so that it is read only when first used. */
export class Kit<Tools> {
  private tools?: Tools;
  private opening?: Promise<Tools>;

  constructor(private readonly open: () => Promise<Tools>) {}

  async load(): Promise<Tools> {
    try {
      return (this.tools ??= await (this.opening ??= this.open()));
    } finally {
      this.opening = undefined;
    }
  }

  get isLoaded(): boolean {
    return this.tools !== undefined;
  }

  /** For synchronous code, once a caller has awaited `load`. */
  get loaded(): Tools {
    if (this.tools === undefined) throw new Error('A kit was used before it was loaded.');
    return this.tools;
  }
}

export const pdfKit = new Kit(() => import('./pdf'));
export const jpegKit = /* @__PURE__ */ new Kit(() => import('./jpeg'));
export const gifKit = /* @__PURE__ */ new Kit(() => import('./gif'));
export const bmpKit = /* @__PURE__ */ new Kit(() => import('./bmp'));
export const svgKit = /* @__PURE__ */ new Kit(async () => (await import('./svg')).start());
export const polygonKit = /* @__PURE__ */ new Kit(() => import('./polygons'));
export const gltfKit = /* @__PURE__ */ new Kit(() => import('./gltf'));
