import { download as handOver } from "../../../taskpane/kit/download";

export const XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

export const download = (fileName: string, xlsx: Uint8Array): void =>
  handOver(fileName, new Blob([xlsx as BlobPart], { type: XLSX }));
