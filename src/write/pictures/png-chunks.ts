// The encoder writes no pHYs chunk, and its tRNS chunk is wrong unless the palette's opaque colours come last.

const SIGNATURE_BYTES = 8;
/** A chunk's length, type and checksum. */
const FRAME_BYTES = 12;
const IDAT = 0x49444154;
const INCHES_IN_A_METRE = 1 / 0.0254;
const PER_METRE = 1;

export function densityChunk(dpi: number): Uint8Array {
  const density = bigEndian(Math.round(dpi * INCHES_IN_A_METRE));
  return chunkOf('pHYs', [...density, ...density, PER_METRE]);
}

/** An alpha for each colour of the palette. */
export function opacityChunk(alphas: readonly number[]): Uint8Array {
  return chunkOf('tRNS', alphas);
}

/** The parts of a PNG with more chunks ahead of its pixels. */
export function withChunks(png: Uint8Array, chunks: readonly Uint8Array[]): Uint8Array[] {
  if (chunks.length === 0) return [png];
  const view = new DataView(png.buffer, png.byteOffset);
  let at = SIGNATURE_BYTES;
  while (view.getUint32(at + 4) !== IDAT) at += FRAME_BYTES + view.getUint32(at);
  return [png.slice(0, at), ...chunks, png.subarray(at)];
}

function chunkOf(type: string, data: readonly number[]): Uint8Array {
  const body = [...new TextEncoder().encode(type), ...data];
  return Uint8Array.from([...bigEndian(data.length), ...body, ...bigEndian(crc32(body))]);
}

function bigEndian(value: number): number[] {
  return [24, 16, 8, 0].map((shift) => (value >>> shift) & 0xff);
}

function crc32(bytes: readonly number[]): number {
  let crc = -1;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc;
}
