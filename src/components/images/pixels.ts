import type { PictureEdit, PictureSource } from '../../core/pictures.js';

type Pixels = ImageBitmap | OffscreenCanvas;

export interface EditedPhoto {
  blob: Blob;
  width: number;
  height: number;
  /** Undefined if the last thing done to it was an edit. Its file is then a PNG. */
  format: string | undefined;
}

const formatOf = (file: Blob): string => file.type.replace('image/', '');

export async function describePhoto(file: File, name: string): Promise<PictureSource> {
  const bitmap = await createImageBitmap(file).catch(() => undefined);
  const { width = 0, height = 0 } = bitmap ?? {};
  bitmap?.close();
  return { name, width, height, format: formatOf(file), corrupt: !bitmap };
}

/** Scales `pixels` to cover the size, and crops what is left over evenly. */
function cover(pixels: Pixels, width: number, height: number): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(width, height).getContext('2d') as OffscreenCanvasRenderingContext2D;
  const scale = Math.max(width / pixels.width, height / pixels.height);
  const [across, down] = [pixels.width * scale, pixels.height * scale];
  context.imageSmoothingQuality = 'high';
  context.drawImage(pixels, (width - across) / 2, (height - down) / 2, across, down);
  return context;
}

/** In the centre, where a later crop cannot cut it off. */
function watermark(pixels: Pixels, text: string): OffscreenCanvas {
  const { width, height } = pixels;
  const side = Math.min(width, height);
  const context = cover(pixels, width, height);
  Object.assign(context, {
    font: `bold ${side / 8}px sans-serif`,
    textAlign: 'center',
    textBaseline: 'middle',
  });
  Object.assign(context, {
    fillStyle: '#fffc',
    strokeStyle: '#0008',
    lineWidth: side / 120,
    lineJoin: 'round',
  });
  context.strokeText(text, width / 2, height / 2, side * 0.9);
  context.fillText(text, width / 2, height / 2, side * 0.9);
  return context.canvas;
}

/** Applies to a photo's pixels what the learner's code did to its handle. */
export async function applyEdits(photo: File, edits: readonly PictureEdit[]): Promise<EditedPhoto> {
  const bitmap = await createImageBitmap(photo);
  try {
    let pixels: Pixels = bitmap;
    for (const edit of edits) {
      if (edit.kind === 'resize') pixels = cover(pixels, edit.width, edit.height).canvas;
      if (edit.kind === 'watermark') pixels = watermark(pixels, edit.text);
    }
    const { width, height } = pixels;
    const last = edits.at(-1);
    if (!last) return { blob: photo, width, height, format: formatOf(photo) };
    const format = last.kind === 'encode' ? last.format : undefined;
    const canvas = pixels instanceof OffscreenCanvas ? pixels : cover(pixels, width, height).canvas;
    const blob = await canvas.convertToBlob({ type: `image/${format ?? 'png'}`, quality: 0.85 });
    return { blob, width, height, format };
  } finally {
    bitmap.close();
  }
}
