// The one loop that is JavaScript. A call from wasm would box eight numbers for every sprite.

/**
 * @param {OffscreenCanvasRenderingContext2D} context
 * @param {ImageBitmap} image
 * @param {Float32Array} numbers for each copy, a source rectangle and then a target
 */
export function drawImages(context, image, numbers) {
  for (let at = 0; at < numbers.length; at += 8) {
    context.drawImage(
      image,
      numbers[at],
      numbers[at + 1],
      numbers[at + 2],
      numbers[at + 3],
      numbers[at + 4],
      numbers[at + 5],
      numbers[at + 6],
      numbers[at + 7],
    );
  }
}
