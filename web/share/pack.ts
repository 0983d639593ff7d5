// A file as text that is safe in a URL and in HTML: gzip, in base64url. Gzip's checksum shows damage.

export async function pack(file: Blob): Promise<string> {
  const zipped = await new Response(
    file.stream().pipeThrough(new CompressionStream("gzip")),
  ).blob();
  const reader = new FileReader();
  await new Promise((resolve, reject) => {
    reader.onload = resolve;
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(zipped);
  });
  const url = reader.result as string;
  const base64 = url.slice(url.indexOf(",") + 1);
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Rejects if the text is damaged, or as soon as it has given more than `maxBytes`. */
export async function unpack(text: string, maxBytes = Number.POSITIVE_INFINITY): Promise<Blob> {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  const zipped = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) zipped[i] = binary.charCodeAt(i);
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      size += chunk.length;
      if (size > maxBytes) throw new RangeError("The file is too large.");
      output.enqueue(chunk);
    },
  });
  const bytes = new Blob([zipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(bytes.pipeThrough(limit)).blob();
}
