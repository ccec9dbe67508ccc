/** Reads pushes that are deflated with the one before as their dictionary. */

const WINDOW = 32_768;

/** For one connection. Its results come in the order of its calls. */
export function inflater(): (push: ArrayBuffer) => Promise<string> {
  let last = Promise.resolve(new Uint8Array());
  return async (push) => {
    last = last.then((before) => inflate(push, before.slice(-WINDOW)));
    return new TextDecoder().decode(await last);
  };
}

/** A browser takes no dictionary, so it is put first, as a block that is not compressed. */
async function inflate(push: ArrayBuffer, dictionary: Uint8Array<ArrayBuffer>) {
  const { length } = dictionary;
  const header = Uint8Array.of(0, length, length >> 8, ~length, ~length >> 8);
  const whole = await new Response(
    new ReadableStream({
      start(stream) {
        for (const part of [header, dictionary, new Uint8Array(push)]) stream.enqueue(part);
        stream.close();
      },
    }).pipeThrough(new DecompressionStream("deflate-raw")),
  ).arrayBuffer();
  return new Uint8Array(whole, length);
}
