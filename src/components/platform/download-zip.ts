import { type Zippable, zipSync } from '../../vendor/fflate.js';
import { saveFile } from './save-file.js';

export function downloadZip(name: string, files: Zippable): void {
  saveFile(name, new Blob([zipSync(files)], { type: 'application/zip' }));
}
