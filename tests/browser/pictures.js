// Measures PNGs, with the browser as their decoder.

import { browser } from "./site.js";

const workshop = await browser.newPage();

/**
 * The sizes of two PNGs, the share of pixels that clearly differ between them, and the share of
 * the first that is not its background.
 */
export function compare(first, second) {
  const measure = async (encoded) => {
    const [a, b] = await Promise.all(
      encoded.map(async (text) => {
        const bitmap = await createImageBitmap(await (await fetch(`data:image/png;base64,${text}`)).blob());
        const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d", { willReadFrequently: true });
        context.drawImage(bitmap, 0, 0);
        return context.getImageData(0, 0, bitmap.width, bitmap.height);
      }),
    );
    const [ours, theirs] = [a.data, b.data];
    const distance = (at, other, from) =>
      Math.max(
        Math.abs(ours[at] - other[from]),
        Math.abs(ours[at + 1] - other[from + 1]),
        Math.abs(ours[at + 2] - other[from + 2]),
      );
    let [different, drawn] = [0, 0];
    for (let at = 0; at < ours.length; at += 4) {
      different += distance(at, theirs, at) > 48;
      drawn += distance(at, ours, 0) > 48;
    }
    const area = a.width * a.height;
    return { sizes: [a, b].map(({ width, height }) => `${width}x${height}`), different: different / area, drawn: drawn / area };
  };
  return workshop.evaluate(measure, [first, second].map((bytes) => bytes.toString("base64")));
}
