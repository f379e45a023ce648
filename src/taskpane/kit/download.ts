/** Hands the user a file. */
export function download(name: string, content: Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  // Some browsers are still reading it when the click returns.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
