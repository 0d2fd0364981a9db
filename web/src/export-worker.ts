// A worker that runs one export. export-in-worker.ts starts it.

import { runExport, type Exporter, type ExportJob } from './exporter';
import { start } from './runtime';

export interface ExportOrder {
  module: WebAssembly.Module;
  job: ExportJob;
}

export type ExportNews = { progress: number } | { note: string } | { file: File } | { message: string };

function tell(news: ExportNews): void {
  postMessage(news);
}

onmessage = async ({ data }: MessageEvent<ExportOrder>) => {
  try {
    const go = await start<Exporter>(data.module);
    const bytes = runExport(go, data.job, { onProgress: (progress) => tell({ progress }), onNote: (note) => tell({ note }) });
    tell({ file: new File([bytes], String(go.reply.value)) });
  } catch (error) {
    tell({ message: error instanceof Error ? error.message : String(error) });
  }
};
