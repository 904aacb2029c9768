import { createRandom, type Random } from '../../sim/random.js';

const COUNT = 12;
const SIZES = [
  [1600, 1200],
  [1200, 1600],
  [1920, 1080],
  [1400, 1400],
] as const;

/** A sunset with a round sun, on which stretching would show at once. */
function paintLandscape(canvas: OffscreenCanvas, hue: number, random: Random): void {
  const { width, height } = canvas;
  const context = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
  const sky = context.createLinearGradient(0, 0, 0, height * 0.7);
  sky.addColorStop(0, `hsl(${hue} 55% 40%)`);
  sky.addColorStop(1, `hsl(${hue + 60} 75% 68%)`);
  context.fillStyle = sky;
  context.fillRect(0, 0, width, height);

  context.fillStyle = 'hsl(48 100% 82%)';
  context.arc(width * random.between(0.2, 0.8), height * 0.33, Math.min(width, height) / 13, 0, 2 * Math.PI);
  context.fill();

  for (const ridge of [0, 1, 2]) {
    const [phase, waves] = [random.between(0, 6), random.between(4, 9)];
    context.beginPath();
    context.moveTo(0, height);
    for (let x = 0; x <= width; x += 10) {
      context.lineTo(x, height * (0.56 + ridge * 0.1 + 0.04 * Math.sin(phase + (waves * x) / width)));
    }
    context.lineTo(width, height);
    context.fillStyle = `hsl(${hue} 35% ${36 - ridge * 10}%)`;
    context.fill();
  }
}

export function createSamples(): Promise<File[]> {
  const random = createRandom(1, 'samples');
  const samples = Array.from({ length: COUNT }, async (_, index) => {
    const [width, height] = SIZES[index % SIZES.length] ?? SIZES[0];
    const canvas = new OffscreenCanvas(width, height);
    paintLandscape(canvas, (360 * index) / COUNT, random);
    const blob = await canvas.convertToBlob({ type: 'image/jpeg' });
    return new File([blob], `sample-${index + 1}.jpg`, { type: blob.type });
  });
  return Promise.all(samples);
}
