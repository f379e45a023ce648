export const XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

/** The browser needs the address only until its download starts. */
const KEEP_MS = 60_000;

export function download(fileName: string, xlsx: Uint8Array): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([xlsx as BlobPart], { type: XLSX }));
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}
