/* Draws and reads QR codes. It is fetched when the first is wanted. */
import { encodeQR } from "qr";
import { decodeQR } from "qr/decode.js";

export const drawn = (text) => encodeQR(text, "svg", { ecc: "low", border: 4 });

/* The text of the code in a picture, or "": an exception for each empty one would slow Python. */
export function read(picture) {
  try {
    return decodeQR(picture, { effort: Infinity, timeLimit: 60 });
  } catch {
    return "";
  }
}
