// Plain JavaScript, because this runs before anything is installed.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/**
 * @param {string} lockFile
 * @returns {Record<string, { version: string, optional?: boolean }>}
 */
function packagesIn(lockFile) {
  return existsSync(lockFile) ? JSON.parse(readFileSync(lockFile, 'utf8')).packages : {};
}

const { '': _project, ...wanted } = packagesIn('package-lock.json');
// npm writes this record last, so an interrupted install counts as none.
const installed = packagesIn('node_modules/.package-lock.json');
const upToDate = Object.entries(wanted).every(([path, { version, optional }]) =>
  installed[path] ? installed[path].version === version : optional,
);

if (!upToDate) {
  // Scripts are off, or `prepare` would build a second time. The rest undoes what an outer npm command passes down.
  execSync('npm ci --ignore-scripts --no-audit --no-fund --include=dev --global=false --dry-run=false --prefix .', {
    stdio: 'inherit',
  });
}
