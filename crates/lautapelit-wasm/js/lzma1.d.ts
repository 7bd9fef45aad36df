// The package's own types are its source, which does not pass our stricter checks.
export function decompress(data: Uint8Array): Uint8Array<ArrayBuffer>;
